// All that follows from a draft: its game, its verdict and its exports, or else its fault.
import { Refusal } from "falling-blocks/engine";
import { createGameElement } from "../site/attributes.ts";
import { find } from "../site/dom.ts";
import { type Draft, draftAttributes, setupOf } from "./draft.ts";
import { drawExports } from "./exports.ts";
import { drawFault } from "./fields.ts";
import { drawVerdict } from "./verdict.ts";

function refusalOf(draft: Draft): Refusal | null {
  try {
    setupOf(draft);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Returns whether the draft can be played. If not, the game stays as it was. */
export function drawOutcome(draft: Draft): boolean {
  const refusal = refusalOf(draft);
  drawFault(refusal, draft);
  drawExports(refusal ? null : draft);
  drawVerdict(refusal ? null : setupOf(draft));
  if (!refusal) find("#game").replaceChildren(createGameElement(draftAttributes(draft)));
  return !refusal;
}
