import { html, setText } from "../shared/dom.ts";
import { type Command, JUMPS, PLAY_BACK, PLAY_ON, STEPS } from "./commands.ts";
import type { Control } from "./control.ts";
import { reasonsFor } from "./reasons.ts";
import { createSlider } from "./slider.ts";
import type { TimeTravel } from "./time-travel.ts";
import { pathOf } from "./trace.ts";
import { eventText, groupNamed } from "./words.ts";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

const isOffered = (command: Command, travel: TimeTravel): boolean =>
  !travel.history.isReading && command.isOffered(travel);

/** Only a moment that someone stopped at is read out: a running game would never fall silent. */
function speechFor({ index, step, isInPast, isPlayingBack }: TimeTravel): string {
  if (!isInPast || isPlayingBack) return "";
  const path = `${index}, ${eventText(step.event)}: ${pathOf(step).join(", ")}.`;
  return [path, ...reasonsFor(step)].join(" ");
}

/** The buttons and the timeline. `current` gives the travel that they act on. */
export function createControls(current: () => TimeTravel | undefined): Control {
  const buttons = new Map<Command, HTMLElement>();
  const options = SPEEDS.map((value) => html("option", { value }, `${value}×`));
  const speed = html("select", { "aria-label": "Playback speed" }, ...options);
  const slider = createSlider((index) => current()?.seek(index));
  const voice = html("span", { class: "voice", "aria-live": "polite" });

  function buttonFor(command: Command): HTMLElement {
    const button = html("button", { type: "button" }, command.name);
    button.addEventListener("click", () => {
      const travel = current();
      if (travel && isOffered(command, travel)) command.run(travel, Number(speed.value));
    });
    buttons.set(command, button);
    return button;
  }

  speed.value = "1";
  speed.addEventListener("change", () => {
    if (current()?.isPlayingBack) current()!.playBack(Number(speed.value));
  });
  return {
    root: html(
      "div",
      { class: "controls", part: "controls", ...groupNamed("Time travel") },
      html("div", { class: "buttons" }, ...STEPS.map(buttonFor)),
      html("div", { class: "buttons" }, buttonFor(PLAY_BACK), speed, buttonFor(PLAY_ON)),
      slider.root,
      html("div", { class: "buttons jumps" }, ...JUMPS.map(buttonFor)),
      voice,
    ),
    draw(travel) {
      // A button that isn't offered stays focusable, so that the keyboard keeps its place.
      for (const [command, button] of buttons)
        button.ariaDisabled = `${!isOffered(command, travel)}`;
      slider.draw(travel);
      setText(voice, speechFor(travel));
    },
  };
}
