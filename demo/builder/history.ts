// Every draft so far, for Undo and Redo.
import type { Draft } from "./draft.ts";

const MAX_STEPS = 200;

export interface Steps {
  readonly drafts: readonly Draft[];
  /** Which one is on show. */
  readonly index: number;
}

const isSame = (one: Draft, other: Draft): boolean => JSON.stringify(one) === JSON.stringify(other);

export class DraftHistory {
  steps: Steps;
  /** What made the last change. */
  #source: string | undefined;

  constructor(steps: Steps) {
    this.steps = steps;
  }

  get draft(): Draft {
    return this.steps.drafts[this.steps.index]!;
  }

  /** Adds a step. Changes in a row from one `source`, such as a field's keystrokes, are one step. */
  change(changes: Partial<Draft>, source?: string): void {
    const draft = { ...this.draft, ...changes };
    if (isSame(draft, this.draft)) return;
    const continues = source !== undefined && source === this.#source;
    const kept = this.steps.drafts.slice(0, this.steps.index + (continues ? 0 : 1));
    const drafts = [...kept, draft].slice(-MAX_STEPS);
    this.steps = { drafts, index: drafts.length - 1 };
    this.#source = source;
  }

  canGo(by: -1 | 1): boolean {
    return this.steps.drafts[this.steps.index + by] !== undefined;
  }

  /** One step back or forward, if there is one. */
  go(by: -1 | 1): void {
    if (this.canGo(by)) this.steps = { ...this.steps, index: this.steps.index + by };
    this.#source = undefined;
  }
}
