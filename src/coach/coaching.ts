import type { Placement } from "../bot/placements.ts";
import type { Work } from "../bot/work.ts";
import type { FallingBlocks } from "../element/index.ts";
import { lockedCount } from "../engine/game.ts";
import { type CleanUp, listen } from "../shared/dom.ts";
import { Adviser, type Finding, sameFrom, type Steps } from "./advice.ts";
import { inSlices } from "./slices.ts";
import { stringsOf } from "./strings.ts";

/** What the coach is saying: a hint, or the name of a text. */
export type Remark = Placement | Finding | "thinking" | "showing" | null;

const isHint = (remark: Remark): remark is Placement => typeof remark === "object" && !!remark;

/** Helps the player of one game, and takes back whatever the game has made out of date. */
export class Coaching {
  remark: Remark = null;
  readonly #game: FallingBlocks;
  readonly #onChange: () => void;
  readonly #stopListening: CleanUp;
  #adviser: Adviser;
  /** Aborted when the player asks again, or the answer is no longer wanted. */
  #request = new AbortController();
  /** How many pieces had locked when the player asked. */
  #locks = 0;

  constructor(game: FallingBlocks, authorsSteps: Steps, onChange: () => void) {
    this.#game = game;
    this.#onChange = onChange;
    this.#adviser = new Adviser(authorsSteps);
    this.#stopListening = listen(game, {
      "config-change": () => (this.#adviser = new Adviser(authorsSteps)),
      "game-start": () => this.#withdraw(),
      "state-change": () => this.#follow(),
    });
  }

  hint(): Promise<void> {
    return this.#ask(this.#adviser.hint(this.#game.game), (hint) => this.#outline(hint));
  }

  showSolution(): Promise<void> {
    return this.#ask(this.#adviser.solution(this.#game.game), async (recording, signal) => {
      const label = stringsOf(this.#game)["coach.solution"];
      // A game that is out of view would wait there, and show nothing.
      this.#game.scrollIntoView({ block: "nearest" });
      this.#say("showing");
      await this.#game.watch(recording, { controls: true, label });
      if (!signal.aborted) this.#say(null);
    });
  }

  /** Stops for good, and leaves nothing of its own on the board. */
  end(): void {
    this.#stopListening();
    if (this.remark === "showing") void this.#game.watch(null);
    this.#withdraw();
  }

  /** Searches in place of any earlier request, and shows the answer or says why there is none. */
  async #ask<Answer extends object>(
    search: Work<Answer | Finding>,
    show: (answer: Answer, signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    // These fire events, so they come before the request that an event could abort.
    void this.#game.watch(null);
    this.#game.forfeitBest();
    this.#withdraw();
    const { signal } = (this.#request = new AbortController());
    this.#locks = lockedCount(this.#game.game);
    // A quick answer replaces this before it is drawn or spoken.
    this.#say("thinking");
    const found = await inSlices(search, signal);
    if (found === null || signal.aborted) return;
    if (typeof found === "string") this.#say(found);
    else await show(found, signal);
  }

  /** Shows the way from where the piece now is, or looks again if the place is out of its reach. */
  async #outline(wanted: Placement): Promise<void> {
    const placement = sameFrom(this.#game.game, wanted);
    if (!placement) return this.hint();
    this.#say(placement);
    this.#game.outline = placement.cells;
  }

  /** A lock ends whatever was said. Until then, a hint follows the piece. */
  #follow(): void {
    if (!this.remark) return;
    if (lockedCount(this.#game.game) !== this.#locks) this.#withdraw();
    else if (isHint(this.remark)) void this.#outline(this.remark);
  }

  #withdraw(): void {
    const { remark } = this;
    this.#request.abort();
    this.#say(null);
    // The page may have put an outline of its own there since.
    if (isHint(remark) && `${this.#game.outline}` === `${remark.cells}`) this.#game.outline = null;
  }

  #say(remark: Remark): void {
    this.remark = remark;
    this.#onChange();
  }
}
