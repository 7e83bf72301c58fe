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

/** The stored values that are drafts. A field that an earlier release lacked is blank. */
function draftsIn(values: unknown): Draft[] {
  const isRow = (row: unknown): boolean => /^[.XIOTSZJL]{10}$/.test(String(row));
  const isWhole = (draft: Draft): boolean =>
    Object.entries(BLANK_DRAFT).every(([name, blank]) => {
      const field: unknown = Reflect.get(draft, name);
      return Array.isArray(blank)
        ? Array.isArray(field) && field.every(isRow)
        : typeof field === typeof blank;
    });
  const stored = Array.isArray(values) ? values.filter((value) => value?.board) : [];
  return stored.map((value) => ({ ...BLANK_DRAFT, ...value })).filter(isWhole);
}

/** The last draft of each visit, by its name, the oldest first. */
function shelf(): [string, unknown][] {
  return Object.entries(fieldsIn(() => recall(SHELF_ITEM)));
}

/** This tab's steps. A new tab gets the drafts on the shelf, so that Undo reaches each of them. */
export function keptSteps(): Steps | null {
  const stored = fieldsIn(() => sessionStorage.getItem(TAB_ITEM));
  const [drafts, index] = [draftsIn(stored.drafts), Number(stored.index)];
  if (drafts[index]) return { drafts, index };
  const left = draftsIn(shelf().map(([, draft]) => draft));
  return left.length > 0 ? { drafts: left, index: left.length - 1 } : null;
}

export function keepInTab(steps: Steps): void {
  try {
    sessionStorage.setItem(TAB_ITEM, JSON.stringify(steps));
  } catch {
    // The address still has the draft on show.
  }
}

/** Returns whether it was stored. */
export function shelve(draft: Draft): boolean {
  const others = shelf().filter(([visit]) => visit !== VISIT);
  const latest = [...others, [VISIT, draft]].slice(-SHELF_SIZE);
  return remember(SHELF_ITEM, JSON.stringify(Object.fromEntries(latest)));
}
