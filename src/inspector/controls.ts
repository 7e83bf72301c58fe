import { html, setText } from "../shared/dom.ts";
import { type Command, JUMPS, PLAY_BACK, PLAY_ON, STEPS } from "./commands.ts";
import { reasonsFor } from "./reasons.ts";
import type { TimeTravel } from "./time-travel.ts";
import { Slider } from "./slider.ts";
import { pathOf } from "./trace.ts";
import { eventText } from "./words.ts";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

const isOffered = (command: Command, travel: TimeTravel): boolean =>
  !travel.history.isReading && command.isOffered(travel);

/** The buttons and the timeline. */
export class Controls {
  readonly root: HTMLElement;
  readonly #travel: () => TimeTravel | undefined;
  readonly #buttons = new Map<Command, HTMLElement>();
  readonly #speed = html(
    "select",
    { "aria-label": "Playback speed" },
    ...SPEEDS.map((value) => html("option", { value }, `${value}×`)),
  );
  readonly #slider = new Slider((index) => this.#travel()?.seek(index));
  readonly #voice = html("span", { class: "voice", "aria-live": "polite" });

  constructor(travel: () => TimeTravel | undefined) {
    this.#travel = travel;
    this.#speed.value = "1";
    this.#speed.addEventListener("change", () => {
      if (travel()?.isPlayingBack) travel()!.playBack(Number(this.#speed.value));
    });
    const buttons = (...commands: Command[]): HTMLElement[] =>
      commands.map((each) => this.#buttonFor(each));
    this.root = html(
      "div",
      { class: "controls", part: "controls", role: "group", "aria-label": "Time travel" },
      html("div", { class: "buttons" }, ...buttons(...STEPS)),
      html("div", { class: "buttons" }, ...buttons(PLAY_BACK), this.#speed, ...buttons(PLAY_ON)),
      this.#slider.root,
      html("div", { class: "buttons jumps" }, ...buttons(...JUMPS)),
      this.#voice,
    );
  }

  draw(travel: TimeTravel): void {
    // A button that isn't offered stays focusable, so that the keyboard keeps its place.
    for (const [command, button] of this.#buttons)
      button.ariaDisabled = `${!isOffered(command, travel)}`;
    this.#slider.draw(travel);
    // Only a moment that someone stopped at is read out: a running game would never fall silent.
    const { index, step } = travel;
    const isStill = travel.isInPast && !travel.isPlayingBack;
    const sentences = isStill
      ? [`${index}, ${eventText(step.event)}: ${pathOf(step).join(", ")}.`, ...reasonsFor(step)]
      : [];
    setText(this.#voice, sentences.join(" "));
  }

  #buttonFor(command: Command): HTMLElement {
    const button = html("button", { type: "button" }, command.name);
    button.addEventListener("click", () => {
      const travel = this.#travel();
      if (travel && isOffered(command, travel)) command.run(travel, Number(this.#speed.value));
    });
    this.#buttons.set(command, button);
    return button;
  }
}
