// The controls around the board while it shows a replay or the past.
import type { Core } from "../../element/feature.ts";
import {
  changeButton,
  type SelectOption,
  createButton,
  createKeyedButton,
  createSelect,
  setDisabled,
} from "../../element/view/buttons.ts";
import type { Offer } from "../../element/view/cards.ts";
import { type Controls, gameControls } from "../../element/view/controls.ts";
import type { ViewContext } from "../../element/view/layout.ts";
import { clockText, numberText } from "../../element/view/numbers.ts";
import { part, setParts } from "../../element/view/parts.ts";
import { fill, focusInPlace, html, listen, setText } from "../../shared/dom.ts";
import { format } from "../../shared/text.ts";
import type { ReplayPlayer } from "./replay-player.ts";
import { offersSamePieces } from "./screens.ts";
import { repeatWhileHeld } from "./stepping.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4];

/** The game's own buttons, which the style sheet hides, and over them a button to leave the screen. */
export function controlsWithExit(context: ViewContext, { name, label }: Offer): Controls {
  const controls = gameControls(context);
  if (!context.layout.parts.includes("pad")) return controls;
  const exit = part("div", "way-back", createButton(name, "backToGame", label));
  return { ...controls, foot: [...controls.foot, exit] };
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

/** After a choice by mouse or finger, the keys go back to the board, as they do after any button. */
function createSpeeds(label: string, choices: SelectOption[]): HTMLSelectElement {
  const list = createSelect("speed", label, choices);
  let isByPointer = false;
  listen(list, {
    pointerdown: () => (isByPointer = true),
    keydown: () => (isByPointer = false),
    change: () => isByPointer && focusInPlace(list.closest(".frame")!.querySelector(".board")!),
  });
  return list;
}

/** A video player's controls. `player` is a function, because the next replay reuses them. */
export function playerControls(
  { scene, lang }: ViewContext,
  core: Core,
  player: () => ReplayPlayer,
): Controls {
  const { config } = scene;
  const { strings } = config;

  function createStep(name: "left" | "right", label: string): HTMLElement {
    const button = changeButton(createKeyedButton(name, config), name, label);
    repeatWhileHeld(button, name, core);
    return button;
  }

  const previous = createStep("left", strings.previousPiece);
  const next = createStep("right", strings.nextPiece);
  const toggle = createKeyedButton("pause", config);
  const back = createButton("backToGame", "backToGame", "");
  const slider = html("input", { type: "range", name: "position", "aria-label": strings.position });
  const [count, time] = [html("span"), html("span")];
  const choiceOf = (speed: number): SelectOption => [`${speed.toLocaleString(lang)}×`, `${speed}`];
  const speeds = createSpeeds(strings.speed, SPEEDS.map(choiceOf));
  onInput(slider, (piece) => player().pauseAt(piece));
  onInput(speeds, (speed) => player().setSpeed(speed));

  function drawProgress({ piece, pieces, snapshot }: ReplayPlayer): void {
    const countText = (played: number): string =>
      format(strings.progress, {
        piece: numberText(played, lang),
        pieces: numberText(pieces, lang),
      });
    setText(count, countText(piece));
    setText(time, clockText(snapshot.context.now, lang));
    // The style sheet keeps room for the longest text, so that the slider stays under the finger.
    fill(count, { "data-longest": countText(pieces) });
    fill(slider, { max: pieces, "aria-valuetext": countText(piece) }).value = `${piece}`;
  }

  return {
    foot: [
      part(
        "div",
        "timeline",
        setParts(slider, "position"),
        part("p", "progress", count, time),
        speeds,
      ),
      part("div", "transport", previous, toggle, next, back),
    ],
    draw() {
      const { isPaused, isAtEnd, options, isUnwatched } = player();
      const name = isPaused || isAtEnd ? "resume" : "pause";
      const watchLabel = isUnwatched ? strings.watch : strings.watchAgain;
      changeButton(toggle, name, isAtEnd ? watchLabel : strings[name]);
      setDisabled(next, isAtEnd);
      const exitLabel = strings[offersSamePieces(core, player()) ? "playSamePieces" : "backToGame"];
      setText(fill(back, { "aria-label": exitLabel }).firstElementChild!, exitLabel);
      drawProgress(player());
      speeds.value = `${options.speed}`;
      // The page may have asked for a speed that isn't on the list.
      if (!speeds.value) speeds.add(new Option(...choiceOf(options.speed), true, true));
    },
  };
}
