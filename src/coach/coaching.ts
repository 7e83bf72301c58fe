import type { Placement } from "../bot/placements.ts";
import type { Work } from "../bot/work.ts";
import type { FallingBlocks } from "../element/index.ts";
import { lockedCount } from "../engine/game.ts";
import type { Steps } from "../fumen/building.ts";
import { type CleanUp, listen } from "../shared/dom.ts";
import { randomName } from "../shared/text.ts";
import { Adviser, type Finding, sameFrom } from "./advice.ts";
import { needsDeal, QUICK, THOROUGH, winnableSeed } from "./deals.ts";
import { inSlices } from "./slices.ts";
import { stringsOf } from "./strings.ts";

/** What the coach is saying: a hint, or the name of a text. */
export type Remark = Placement | Finding | "thinking" | "showing" | "dealing" | "noDeal" | null;

export const isHint = (remark: Remark): remark is Placement => remark instanceof Object;

/** Helps the player of one game, and takes back whatever the game has made out of date. */
export class Coaching {
  readonly #game: FallingBlocks;
  readonly #onChange: (remark: Remark) => void;
  readonly #stopListening: CleanUp;
  #adviser: Adviser;
  #remark: Remark = null;
  /** Aborted when the player asks again, or the answer is no longer wanted. */
  #request = new AbortController();
  /** The setup and the seed of the last deal, as JSON. */
  #dealt = "";

  constructor(game: FallingBlocks, authorsSteps: Steps, onChange: (remark: Remark) => void) {
    this.#game = game;
    this.#onChange = onChange;
    this.#adviser = new Adviser(authorsSteps);
    this.#stopListening = listen(game, {
      "config-change": () => {
        this.#adviser = new Adviser(authorsSteps);
        onChange(this.#remark);
      },
      "game-start": ({ detail }) => {
        this.#withdraw();
        if (detail.reason !== "load") this.#checkDeal();
      },
      // A lock ends whatever was said. Until then, a hint follows the piece.
      "piece-lock": () => this.#withdraw(),
      "state-change": () => isHint(this.#remark) && this.#outline(this.#remark),
    });
    onChange(null);
    this.#checkDeal();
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
      try {
        await this.#game.watch(recording, { controls: true, label });
      } finally {
        // The core element has no replays, so there `watch` throws, and nothing is being shown.
        if (!signal.aborted) this.#say(null);
      }
    });
  }

  /** Finds pieces that can win, which Reset then deals again. It tries the seed `current` first. */
  async deal(current?: string): Promise<void> {
    const game = this.#game;
    const signal = this.#begin("dealing");
    const search = winnableSeed(game.setup, current ?? randomName(), current ? QUICK : THOROUGH);
    const seed = await inSlices(search, signal);
    if (signal.aborted) return;
    this.#say(seed === null ? "noDeal" : null);
    if (seed === null) return;
    game.deal = seed;
    this.#dealt = JSON.stringify([game.setup, seed]);
    // A game that comes back from storage half played stays, even if it can't be won.
    if (!current || (seed !== current && lockedCount(game.game) === 0)) game.reset();
  }

  /** Stops for good, and leaves nothing of its own on the board. */
  end(): void {
    this.#stopListening();
    if (this.#remark === "showing") void this.#game.watch(null);
    if (this.#dealt) this.#game.deal = null;
    this.#withdraw();
  }

  /** Makes sure that a new game of random pieces can be won. */
  #checkDeal(): void {
    const { setup, state } = this.#game;
    if (this.#dealt === JSON.stringify([setup, state.seed])) return;
    if (this.#dealt) this.#game.deal = null;
    if (needsDeal(setup)) void this.deal(state.seed);
  }

  /** Starts a request in place of any earlier one. A quick answer comes before the remark is drawn. */
  #begin(remark: Remark): AbortSignal {
    this.#withdraw();
    this.#request = new AbortController();
    this.#say(remark);
    return this.#request.signal;
  }

  /** Searches, and shows the answer or says why there is none. */
  async #ask<Answer extends object>(
    search: Work<Answer | Finding>,
    show: (answer: Answer, signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    // These fire events, so they come before the request that an event could abort.
    void this.#game.watch(null);
    this.#game.forfeitBest();
    const signal = this.#begin("thinking");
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

  #withdraw(): void {
    const remark = this.#remark;
    this.#request.abort();
    this.#say(null);
    // The page may have put an outline of its own there since.
    if (isHint(remark) && `${this.#game.outline}` === `${remark.cells}`) this.#game.outline = null;
  }

  #say(remark: Remark): void {
    this.#remark = remark;
    this.#onChange(remark);
  }
}
