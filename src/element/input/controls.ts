import { delayOf } from "../../engine/game.ts";
import type { Cause } from "../../machine/driver.ts";
import { isRepeating, type RepeatingKey } from "../../machine/events.ts";
import { isPaused, isPlaying } from "../../machine/state.ts";
import type { Command } from "../config/keys.ts";
import type { GameHost } from "../host.ts";
import type { Hands } from "../presence.ts";
import type { Scene } from "../scene.ts";
import type { Announcer } from "../speech/announcer.ts";
import { isReadout, type Readout } from "../speech/readouts.ts";
import { BUTTONS, KEYS, REPLAY_COMMANDS } from "./commands.ts";

/** What holds a move down: a key's code, or a pointer's id. */
type Source = string | number;

/** Turns presses of keys and buttons into actions. Several keys or fingers may hold one move. */
export class Controls {
  readonly #host: () => GameHost;
  readonly #announcer: Announcer;
  /** The moves whose keys are down, whether or not the game is in play. */
  readonly #held = new Map<Source, RepeatingKey>();
  /** The identity of the game that was in play at the last change, if one was. */
  #gameInPlay: number | null = null;

  constructor(host: () => GameHost, announcer: Announcer) {
    this.#host = host;
    this.#announcer = announcer;
  }

  get host(): GameHost {
    return this.#host();
  }

  /** Whether a finger on the board plays the game, and doesn't scroll the page. */
  get takesTouches(): boolean {
    const { presence, snapshot } = this.host;
    return presence.attention === "present" && presence.hands === "touch" && isPlaying(snapshot);
  }

  /** Notes what the player is using. In the middle of play that is no news. */
  use(hands: Hands): void {
    const { host } = this;
    if (host.presence.attention === "passing" || host.presence.hands !== hands)
      host.report({ type: "act", hands });
  }

  /** A key or a move's button goes down. */
  press(source: Source, command: string): void {
    this.release(source);
    // A readout is of whatever the board shows.
    if (isReadout(command as Command)) return this.#announcer.read(command as Readout);
    if (!isRepeating(command)) return this.#run(KEYS, command);
    if (this.#goesToViewing(command)) return;
    this.host.input(`+${command}`, "player");
    // A key that the game can't use yet counts as soon as play starts.
    this.#held.set(source, command);
  }

  release(source: Source): void {
    const key = this.#held.get(source);
    this.#held.delete(source);
    if (key && ![...this.#held.values()].includes(key)) this.host.input(`-${key}`);
  }

  /** For when the releases may never arrive. */
  releaseAll(): void {
    for (const source of this.#held.keys()) this.release(source);
  }

  /** A button's click, or a gesture that stands for one. */
  click(name: string): void {
    this.#run(BUTTONS, name);
  }

  /** A click or tap on the board. Returns whether it had a use. */
  clickBoard(): boolean {
    const hasUse = this.host.presence.screen !== "game" || isPaused(this.host.snapshot);
    if (hasUse) this.click("resume");
    return hasUse;
  }

  /** The list of games, a replay's slider or its speed has a new value. */
  choose(field: string, value: string): void {
    const { host } = this;
    this.#announcer.attend();
    if (field === "games") host.restore(({ name }) => name === value);
    if (field === "position") host.replay?.seek(Number(value));
    if (field === "speed") host.replay?.setSpeed(Number(value));
  }

  /** Presses the keys that are down again whenever play starts, because a stop releases them. */
  follow({ own }: Scene, cause?: Cause): void {
    const { game, gameId } = own.context;
    const hasStarted = isPlaying(own) && (gameId !== this.#gameInPlay || cause === "undo");
    this.#gameInPlay = isPlaying(own) ? gameId : null;
    // Where keys don't repeat, one press has had its one action.
    if (!hasStarted || delayOf(game, "das") === null) return;
    for (const key of new Set(this.#held.values())) this.host.input(`+${key}`, "player");
  }

  #run(commands: typeof KEYS, name: string): void {
    if (this.#goesToViewing(name)) return;
    if (Object.hasOwn(commands, name)) commands[name]!(this.host);
    else this.host.input(name, "player");
  }

  /** Over a replay or the past, a press is for that, and never reaches the player's game. */
  #goesToViewing(name: string): boolean {
    const { host } = this;
    const { replay } = host;
    this.#announcer.attend();
    if (host.presence.screen === "game") return false;
    if (!replay?.scene.hasControls) {
      host.report({ type: "interrupt" });
      return name !== "close";
    }
    if (name === "backToGame" || name === "close") host.report({ type: "back" });
    else REPLAY_COMMANDS[name]?.(replay);
    return true;
  }
}
