import { html, setText } from "../shared/dom.ts";
import { reasonsFor } from "./reasons.ts";
import { pathOf } from "./trace.ts";
import type { Travel } from "./travel.ts";
import { eventText, timeText } from "./words.ts";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

interface Command {
  readonly name: string;
  isOffered(travel: Travel): boolean;
  run(travel: Travel, speed: number): void;
}

const COMMANDS: readonly Command[] = [
  {
    name: "Pause",
    isOffered: ({ isLive, isPlayingBack }) => isLive || isPlayingBack,
    run: (travel) => travel.pause(),
  },
  {
    name: "Step back",
    isOffered: ({ index }) => index > 0,
    run: (travel) => travel.seek(travel.index - 1),
  },
  {
    name: "Step forward",
    isOffered: ({ isInPast }) => isInPast,
    run: (travel) => travel.seek(travel.index + 1),
  },
  { name: "Latest", isOffered: ({ isInPast }) => isInPast, run: (travel) => travel.seek(Infinity) },
  {
    name: "Play back",
    isOffered: ({ history, isPlayingBack }) => history.length > 0 && !isPlayingBack,
    run: (travel, speed) => travel.playBack(speed),
  },
  {
    name: "Play on from here",
    isOffered: ({ isLive, snapshot }) => !isLive && snapshot.value !== "gameOver",
    run: (travel) => travel.playOn(),
  },
];

/** The buttons and the timeline. A button that isn't offered stays focusable, so that the keyboard keeps its place. */
export class Controls {
  readonly root: HTMLElement;
  readonly #buttons = COMMANDS.map(({ name }) => html("button", { type: "button" }, name));
  readonly #timeline = html("input", {
    type: "range",
    min: 0,
    "aria-label": "Timeline",
    part: "timeline",
  });
  readonly #place = html("span", { class: "place" });
  readonly #voice = html("span", { class: "voice", "aria-live": "polite" });

  constructor(travel: () => Travel | undefined) {
    const options = SPEEDS.map((value) => html("option", { value }, `${value}×`));
    const speed = html("select", { "aria-label": "Playback speed" }, ...options);
    speed.value = "1";
    speed.addEventListener(
      "change",
      () => travel()?.isPlayingBack && travel()!.playBack(Number(speed.value)),
    );
    this.#timeline.addEventListener("input", () => travel()?.seek(this.#timeline.valueAsNumber));
    COMMANDS.forEach(({ isOffered, run }, index) => {
      this.#buttons[index]!.addEventListener("click", () => {
        const current = travel();
        if (current && isOffered(current)) run(current, Number(speed.value));
      });
    });
    this.root = html(
      "div",
      { class: "controls", part: "controls", role: "group", "aria-label": "Time travel" },
      html(
        "div",
        { class: "buttons" },
        ...this.#buttons.slice(0, -1),
        speed,
        this.#buttons.at(-1)!,
      ),
      html("div", { class: "timeline" }, this.#timeline, this.#place),
      this.#voice,
    );
  }

  draw(travel: Travel): void {
    const { index, history, step, snapshot } = travel;
    const place = `${timeText(snapshot.context.now)}, event ${index} of ${history.length}`;
    COMMANDS.forEach(
      ({ isOffered }, each) => (this.#buttons[each]!.ariaDisabled = `${!isOffered(travel)}`),
    );
    Object.assign(this.#timeline, { max: history.length, value: index, ariaValueText: place });
    setText(this.#place, place);
    // Only a moment that someone stopped at is read out: a running game would never fall silent.
    const isStill = travel.isInPast && !travel.isPlayingBack;
    const sentences = isStill
      ? [`${index}, ${eventText(step.event)}: ${pathOf(step).join(", ")}.`, ...reasonsFor(step)]
      : [];
    setText(this.#voice, sentences.join(" "));
  }
}
