// The two things that this feature shows in place of the player's game: a still moment, and a replay.
import type { Core, Screen } from "../../element/feature.ts";
import type { ScreenInfo } from "../../element/scene.ts";
import type { Clock } from "../../machine/clock.ts";
import type { Snapshot } from "../../machine/state.ts";
import type { ReplayPlayer } from "./replay-player.ts";

/** A screen whose opener can wait for it to close. */
abstract class AwaitableScreen {
  protected readonly core: Core;
  #resolve!: () => void;
  /** Resolves when the board no longer shows this. */
  readonly closed = new Promise<void>((resolve) => (this.#resolve = resolve));

  constructor(core: Core) {
    this.core = core;
  }

  close(): void {
    this.#resolve();
  }
}

/** A still moment of a game. Any key or button returns to the present. */
export class PreviewScreen extends AwaitableScreen implements Screen {
  snapshot: Snapshot;

  constructor(core: Core, snapshot: Snapshot) {
    super(core);
    this.snapshot = snapshot;
  }

  get info(): ScreenInfo {
    return { label: this.core.config.strings.past, hasControls: false, isAlwaysSpoken: true };
  }

  press(command: string): boolean {
    this.core.closeScreen();
    // Esc also asks the page to close the game, as it always does.
    return command !== "close";
  }
}

/** Whether the player's game is a new one with the replay's seed and goal, as after a replay link. */
export function offersSamePieces({ game }: Core, player: ReplayPlayer): boolean {
  const { setup } = player.snapshot.context.game.settings;
  const own = game.driver.tape.setup;
  return !game.isBegun && own.seed === setup.seed && own.goal === setup.goal;
}

const togglePause = (player: ReplayPlayer): void => player.setPaused(!player.isPaused);

/** What the keys and buttons do to a replay with controls. Any other one does nothing. */
const COMMANDS: Readonly<Record<string, (player: ReplayPlayer) => void>> = {
  left: (player) => player.pauseAt(player.piece - 1),
  right: (player) => player.pauseAt(player.piece + 1),
  toStart: (player) => player.pauseAt(0),
  toEnd: (player) => player.pauseAt(Infinity),
  pause: togglePause,
  resume: togglePause,
  hardDrop: togglePause,
};

export class ReplayScreen extends AwaitableScreen implements Screen {
  readonly player: ReplayPlayer;
  readonly keys = { toStart: ["Home"], toEnd: ["End"] };

  constructor(core: Core, player: ReplayPlayer) {
    super(core);
    this.player = player;
  }

  get snapshot(): Snapshot {
    return this.player.snapshot;
  }

  get info(): ScreenInfo {
    const { label, controls } = this.player.options;
    const { strings } = this.core.config;
    return { label: label ?? strings.replay, hasControls: controls, isAlwaysSpoken: false };
  }

  press(command: string): boolean {
    if (!this.player.options.controls) return this.#pressWithoutControls(command);
    const { core, player } = this;
    if (command === "backToGame" && offersSamePieces(core, player)) core.input("resume", "player");
    else if (command === "backToGame" || command === "close") core.closeScreen();
    else COMMANDS[command]?.(player);
    return true;
  }

  setClock(clock: Clock | null): void {
    this.player.setClock(clock);
  }

  override close(): void {
    this.player.stop();
    super.close();
  }

  /** Home and End jump, and the replay plays on. Anything else returns to the player's game. */
  #pressWithoutControls(command: string): boolean {
    const { core } = this;
    if (command === "toStart" || command === "toEnd") {
      this.player.jumpTo(command === "toStart" ? 0 : Infinity);
      return true;
    }
    // A visitor who interrupts a replay, and has no game of their own yet, wants to play.
    if (core.game.isBegun) core.closeScreen();
    else core.input("resume", "player");
    // Esc also asks the page to close the game, as it always does.
    return command !== "close";
  }
}
