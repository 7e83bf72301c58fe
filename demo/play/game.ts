// The page's game. The element keeps a list of games for each rule set.
import type { RuleName } from "falling-blocks";
import { createGameElement } from "../site/attributes.ts";
import { find } from "../site/dom.ts";
import { recall, remember } from "../site/memory.ts";
import { notify } from "../site/notice.ts";

export const game = createGameElement({ "storage-key": "demo" });

/** Turns to a rule set, and so to its game. Without one, it is that of the last visit. */
export function useRules(name: string | null = recall("slot")): void {
  const rules: RuleName = name?.startsWith("teaching") ? "teaching" : "modern";
  game.rules = rules;
  remember("slot", rules);
  find<HTMLInputElement>(`#rules [value=${rules}]`).checked = true;
}

/** Says what an action came to, and brings that into view. */
export function tell(outcome: unknown): void {
  notify(find("#notice"), outcome);
  find("#notice").scrollIntoView({ block: "nearest" });
}
