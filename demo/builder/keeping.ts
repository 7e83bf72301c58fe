// Keeps the work between visits. A tab has its own steps, and leaves its last draft for new tabs.
import { recall, remember } from "../site/memory.ts";
import { BLANK_DRAFT, type Draft } from "./draft.ts";
import type { Steps } from "./history.ts";

const TAB_ITEM = "falling-blocks-demo:builder";
const SHELF_ITEM = "builder-drafts";
const SHELF_SIZE = 20;

/** This visit's name on the shelf. No visit writes over another's draft. */
const VISIT = `visit ${Math.random()}`;

/** The fields of a stored object. One that is missing, damaged or blocked has none. */
function fieldsIn(read: () => string | null): Record<string, unknown> {
  try {
    return { ...JSON.parse(read() ?? "{}") };
  } catch {
    return {};
  }
}

function isDraft(value: unknown): value is Draft {
  const isRow = (row: unknown): boolean => /^[.XIOTSZJL]{10}$/.test(String(row));
  return Object.entries(BLANK_DRAFT).every(([name, blank]) => {
    const field: unknown = Object(value)[name];
    if (Array.isArray(blank)) return Array.isArray(field) && field.every(isRow);
    return typeof field === typeof blank;
  });
}

/** The last draft of each visit, by its name, the oldest first. */
function shelf(): [string, unknown][] {
  return Object.entries(fieldsIn(() => recall(SHELF_ITEM)));
}

/** This tab's steps. A new tab gets the drafts on the shelf, so that Undo reaches each of them. */
export function keptSteps(): Steps | null {
  const { drafts, index } = fieldsIn(() => sessionStorage.getItem(TAB_ITEM));
  const areWhole = Array.isArray(drafts) && drafts.every(isDraft);
  if (areWhole && typeof index === "number" && drafts[index]) return { drafts, index };
  const left = shelf()
    .map(([, draft]) => draft)
    .filter(isDraft);
  return left.length > 0 ? { drafts: left, index: left.length - 1 } : null;
}

export function keepInTab(steps: Steps): void {
  try {
    sessionStorage.setItem(TAB_ITEM, JSON.stringify(steps));
  } catch {
    // The address still has the draft on show.
  }
}

export function shelve(draft: Draft): void {
  const others = shelf().filter(([visit]) => visit !== VISIT);
  const latest = [...others, [VISIT, draft]].slice(-SHELF_SIZE);
  remember(SHELF_ITEM, JSON.stringify(Object.fromEntries(latest)));
}
