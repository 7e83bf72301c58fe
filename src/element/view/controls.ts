// The buttons around the board.
import type { Move } from "../../machine/events.ts";
import { isOver, isPaused } from "../../machine/state.ts";
import type { Scene } from "../scene.ts";
import { changeButton, createKeyedButton, type KeyedButton, setDisabled } from "./buttons.ts";
import type { ViewContext } from "./layout.ts";
import { compact, part } from "./parts.ts";

export interface Controls {
  /** What goes at the top, where a thumb won't press it by accident. */
  readonly bar?: HTMLElement | false;
  /** What goes at the bottom. */
  readonly foot: readonly HTMLElement[];
  draw(scene: Scene): void;
}

/** There is a pad for each thumb. */
type Pad = "moves" | "turns";

/** The pad of each move, in the order of the buttons. A new move doesn't compile without one. */
const PAD_OF: Readonly<Record<Move, Pad>> = {
  left: "moves",
  right: "moves",
  down: "moves",
  rotateCcw: "turns",
  rotateCw: "turns",
  hold: "turns",
  hardDrop: "turns",
};

const movesOn = (pad: Pad): Move[] =>
  (Object.keys(PAD_OF) as Move[]).filter((move) => PAD_OF[move] === pad);

/** The bar and the two pads, with only the buttons that this game can ever use. */
export function gameControls({ layout, scene }: ViewContext): Controls {
  const { parts, commands, needsPause } = layout;
  const { config } = scene;
  const isTeaching = scene.shown.context.game.settings.rules.name === "teaching";
  const buttons: Partial<Record<KeyedButton, HTMLElement>> = {};

  function group(groupName: string, names: (KeyedButton | false)[]): HTMLElement {
    const offered = compact(names).filter((name) => name === "resume" || commands.includes(name));
    for (const name of offered) buttons[name] = createKeyedButton(name, config);
    return part("div", groupName, ...offered.map((name) => buttons[name]));
  }

  const pads: Pad[] = parts.includes("pad") ? ["moves", "turns"] : [];
  return {
    bar:
      parts.includes("bar") &&
      group("bar", [needsPause && "pause", isTeaching && "resume", "undo", "reset"]),
    foot: pads.map((pad) => group(`pad ${pad}`, movesOn(pad))),
    draw({ own, canUndo }) {
      // Only the teaching rules have Pause and Resume side by side. Otherwise one button is both.
      const name = isPaused(own) && !isTeaching ? "resume" : "pause";
      if (buttons.pause) changeButton(buttons.pause, name, config.strings[name]);
      setDisabled(buttons.pause, isOver(own) || (isTeaching && isPaused(own)));
      setDisabled(buttons.resume, !isPaused(own));
      setDisabled(buttons.undo, !canUndo);
    },
  };
}
