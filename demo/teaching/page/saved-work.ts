// The learner's texts. Each edit goes to the browser's storage, and Save as HTML puts all of them
// into a copy of the page. No verdict is ever stored: those come from running the texts.
import * as v from "valibot";
import { find } from "../../site/dom.ts";
import { recall, remember } from "../../site/memory.ts";

const fileSchema = v.object({
  /** Keeps this file's edits apart from any other's: all files on a disk may share one storage. */
  id: v.string(),
  /** Each text by its lesson's id, and the `NOTES`. */
  entries: v.record(v.string(), v.string()),
});

/** What is kept besides the texts: the learner's name, the open lesson, and their own game. */
export const NOTES = ["name", "lesson", "game"] as const;

/** Where the page carries its work. */
export const WORK_ELEMENT = "#saved-work";

const file = v.parse(fileSchema, JSON.parse(find(WORK_ELEMENT).textContent));
/** What storage refused. It lasts until the page is closed. */
const unstored = new Map<string, string>();

const storageName = (name: string): string => `lessons:${file.id}:${name}`;

/** Whether this page is a copy that someone saved with their work. */
export const isHandedIn = file.id !== "";

/** What the file itself has under a name, whatever has been edited since. */
export const readInFile = (name: string): string | undefined => file.entries[name];

export function read(name: string): string | undefined {
  return unstored.get(name) ?? recall(storageName(name)) ?? readInFile(name);
}

/** Returns whether it will outlast a reload. */
export function write(name: string, text: string): boolean {
  const isStored = remember(storageName(name), text);
  if (isStored) unstored.delete(name);
  else unstored.set(name, text);
  return isStored;
}

/** Calls back with the name of whatever another tab writes. */
export function onWriteElsewhere(callback: (name: string) => void): void {
  addEventListener("storage", ({ key }) => {
    const name = key?.split(storageName(""))[1];
    if (name) callback(name);
  });
}

/** The JSON for a new file, with everything that is kept under these names. */
export function workAsJson(names: readonly string[]): string {
  const entries = Object.fromEntries(names.map((name) => [name, read(name)]));
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  // A "</script>" in a learner's text would otherwise end the element that holds it.
  return JSON.stringify({ id, entries }, null, 2).replaceAll("<", "\\u003c");
}
