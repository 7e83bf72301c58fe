// The controls around the board: those of the player's game, or those of a replay.
import { isOver, isPaused } from "../../machine/state.ts";
import { fill, html } from "../../shared/dom.ts";
import type { Scene } from "../scene.ts";
import {
  type Choice,
  createButton,
  createKeyedButton,
  createSelect,
  type KeyedButton,
  setIdle,
  setPurpose,
} from "./buttons.ts";
import type { Layout } from "./layout.ts";
import { part, present, rename } from "./parts.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4];

export interface Controls {
  /** What goes at the top, well away from the thumbs, and what goes at the bottom. */
  readonly bar?: HTMLElement | false;
  readonly foot: readonly HTMLElement[];
  draw(scene: Scene): void;
}

/** The button that ends a replay or the past. To a visitor who has no game yet, it says Play. */
export function createWayBack({ watching, isBegun, config }: Scene): HTMLElement {
  const name = watching === "replay" && !isBegun ? "play" : "backToGame";
  return createButton(name, "backToGame", config.strings[name]);
}

/** A bar, and a pad for each thumb, with only the buttons that the game can ever use. */
export function gameControls({ parts, commands, needsPause }: Layout, scene: Scene): Controls {
  const { config } = scene;
  const isTeaching = scene.shown.context.game.settings.rules.name === "teaching";
  const buttons: Partial<Record<KeyedButton, HTMLElement>> = {};

  function group(groupName: string, ...names: (KeyedButton | false)[]): HTMLElement {
    const offered = present(names).filter((name) => name === "resume" || commands.includes(name));
    for (const name of offered) buttons[name] = createKeyedButton(name, config);
    return part("div", groupName, ...offered.map((name) => buttons[name]));
  }

  const hasPad = parts.includes("pad");
  return {
    bar:
      parts.includes("bar") &&
      group("bar", needsPause && "pause", isTeaching && "resume", "undo", "reset"),
    foot: present([
      hasPad && group("pad moves", "left", "right", "down"),
      hasPad && group("pad turns", "rotateCcw", "rotateCw", "hold", "hardDrop"),
      hasPad && scene.watching && part("div", "way-back", createWayBack(scene)),
    ]),
    draw({ own, canUndo }) {
      // Only the teaching rules have Pause and Resume side by side.
      const name = isPaused(own) && !isTeaching ? "resume" : "pause";
      if (buttons.pause) setPurpose(buttons.pause, name, config.strings[name]);
      setIdle(buttons.pause, isOver(own) || (isTeaching && isPaused(own)));
      setIdle(buttons.resume, !isPaused(own));
      setIdle(buttons.undo, !canUndo);
    },
  };
}

/** A video's controls. */
export function replayControls({ config }: Scene, lang: string): Controls {
  const { strings } = config;
  const [left, toggle, right] = (["left", "pause", "right"] as const).map((name) =>
    createKeyedButton(name, config),
  );
  const back = createButton("backToGame", "backToGame", strings.backToGame);
  const slider = html("input", { type: "range", name: "position", "aria-label": strings.position });
  const choiceOf = (speed: number): Choice => [`${speed.toLocaleString(lang)}×`, `${speed}`];
  const speeds = createSelect("speed", strings.speed, SPEEDS.map(choiceOf));
  return {
    foot: [
      part("div", "timeline", rename(slider, "position"), speeds),
      part("div", "transport", left, toggle, right, back),
    ],
    draw({ replay }) {
      const { piece, pieces, hasEnded, speed } = replay!;
      const name = replay!.isPaused || hasEnded ? "resume" : "pause";
      setPurpose(toggle!, name, hasEnded ? strings.watchAgain : strings[name]);
      setIdle(right, hasEnded);
      fill(slider, { max: pieces }).value = `${piece}`;
      speeds.value = `${speed}`;
      // The page may have asked for a speed that isn't on the list.
      if (!speeds.value) speeds.add(new Option(...choiceOf(speed), true, true));
    },
  };
}
