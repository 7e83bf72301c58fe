// The controls around the board while it shows a replay or the past.
import {
  changeButton,
  type Choice,
  createButton,
  createKeyedButton,
  createSelect,
  setDisabled,
} from "../../element/view/buttons.ts";
import type { Offer } from "../../element/view/cards.ts";
import { type Controls, gameControls } from "../../element/view/controls.ts";
import type { ViewContext } from "../../element/view/layout.ts";
import { part, rename } from "../../element/view/parts.ts";
import { fill, html, listen } from "../../shared/dom.ts";
import type { ReplayPlayer } from "./replay-player.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4];

/** The game's own buttons, which the style sheet hides, with the way back over them. */
export function controlsWithWayBack(context: ViewContext, { name, label }: Offer): Controls {
  const controls = gameControls(context);
  if (!context.layout.parts.includes("pad")) return controls;
  const wayBack = part("div", "way-back", createButton(name, "backToGame", label));
  return { ...controls, foot: [...controls.foot, wayBack] };
}

/** Calls back with a field's new value. The page doesn't get the event. */
function onInput(field: HTMLInputElement | HTMLSelectElement, use: (value: number) => void): void {
  listen(field, {
    input(event) {
      event.stopPropagation();
      use(Number(field.value));
    },
  });
}

/** A video player's controls. `player` is a function, because the next replay reuses them. */
export function playerControls({ scene, lang }: ViewContext, player: () => ReplayPlayer): Controls {
  const { config } = scene;
  const { strings } = config;
  const [left, toggle, right] = (["left", "pause", "right"] as const).map((name) =>
    createKeyedButton(name, config),
  );
  const back = createButton("backToGame", "backToGame", strings.backToGame);
  const slider = html("input", { type: "range", name: "position", "aria-label": strings.position });
  const choiceOf = (speed: number): Choice => [`${speed.toLocaleString(lang)}×`, `${speed}`];
  const speeds = createSelect("speed", strings.speed, SPEEDS.map(choiceOf));
  onInput(slider, (piece) => player().pauseAt(piece));
  onInput(speeds, (speed) => player().setSpeed(speed));
  return {
    foot: [
      part("div", "timeline", rename(slider, "position"), speeds),
      part("div", "transport", left, toggle, right, back),
    ],
    draw() {
      const { piece, pieces, isPaused, isAtEnd, options } = player();
      const name = isPaused || isAtEnd ? "resume" : "pause";
      changeButton(toggle!, name, isAtEnd ? strings.watchAgain : strings[name]);
      setDisabled(right, isAtEnd);
      fill(slider, { max: pieces }).value = `${piece}`;
      speeds.value = `${options.speed}`;
      // The page may have asked for a speed that isn't on the list.
      if (!speeds.value) speeds.add(new Option(...choiceOf(options.speed), true, true));
    },
  };
}
