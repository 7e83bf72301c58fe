import type { BotRecording } from "falling-blocks/bot";
import { run } from "falling-blocks/machine";
import { create } from "../site/dom.ts";
import { SEEDS } from "./contest.ts";

/** One game in the table. */
export interface Entry {
  /** Whose game it is, and on which seed. */
  readonly title: string;
  readonly recording: BotRecording;
  readonly button: HTMLButtonElement;
}

const NO_SCORE = "–";

/** One bot's row of the table: its lines on each seed, and their total. */
export class ScoreRow {
  total = 0;
  readonly #name: string;
  readonly #cells = new Map(SEEDS.map((seed) => [seed, create("td", {}, NO_SCORE)]));
  readonly #totalCell = create("td", { className: "total" }, NO_SCORE);
  readonly #onChoose: (entry: Entry) => void;

  constructor(row: HTMLElement, onChoose: (entry: Entry) => void) {
    this.#name = row.textContent;
    this.#onChoose = onChoose;
    row.append(...this.#cells.values(), this.#totalCell);
  }

  clear(): void {
    this.total = 0;
    for (const cell of [...this.#cells.values(), this.#totalCell]) cell.replaceChildren(NO_SCORE);
  }

  /** Enters a game. Its lines come from playing the recording, and not from the bot's word. */
  add(seed: string, recording: BotRecording): Entry {
    const { lines } = run(recording);
    const title = `${this.#name} on the seed ${seed}`;
    const button = create("button", { ariaLabel: `${lines} lines. Watch: ${title}` }, `${lines}`);
    const entry = { title, recording, button };
    button.addEventListener("click", () => this.#onChoose(entry));
    this.#cells.get(seed)!.replaceChildren(button);
    this.total += lines;
    if (seed === SEEDS.at(-1)) this.#totalCell.replaceChildren(`${this.total}`);
    return entry;
  }
}
