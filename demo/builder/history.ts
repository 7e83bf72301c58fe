// Every draft so far. The page shows nothing that doesn't follow from the current one.
import { type Draft, isSame } from "./draft.ts";

const MAX_STEPS = 200;

export interface Steps {
  readonly drafts: readonly Draft[];
  /** Which one is on show. */
  readonly index: number;
}

export type Edit = (draft: Draft) => Draft;

export class DraftHistory {
  steps: Steps;
  /** The field that is being edited, and the steps as they were before that began. */
  #run: { readonly field: string; readonly before: Steps } | undefined;

  constructor(steps: Steps) {
    this.steps = steps;
  }

  get draft(): Draft {
    return this.steps.drafts[this.steps.index]!;
  }

  /**
   * Adds a step. A run of edits to one `field` is one step, and each replaces the one before it:
   * a goal that the arrow keys only pass through takes nothing away.
   */
  change(edit: Edit, field?: string): void {
    const before = this.#run && this.#run.field === field ? this.#run.before : this.steps;
    const kept = before.drafts.slice(0, before.index + 1);
    const draft = edit(kept.at(-1)!);
    const drafts = [...kept, draft].slice(-MAX_STEPS);
    this.steps = isSame(draft, kept.at(-1)!) ? before : { drafts, index: drafts.length - 1 };
    this.#run = field ? { field, before } : undefined;
  }

  endRun(): void {
    this.#run = undefined;
  }

  canGo(by: -1 | 1): boolean {
    return this.steps.drafts[this.steps.index + by] !== undefined;
  }

  /** One step back or forward, if there is one. */
  go(by: -1 | 1): void {
    if (this.canGo(by)) this.steps = { ...this.steps, index: this.steps.index + by };
    this.endRun();
  }
}
