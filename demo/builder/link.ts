// How an address carries a draft, even one with a field that is wrong.
import { type CleanSetup, createGame, Refusal } from "falling-blocks/engine";
import { createGameElement, toFragment } from "../site/attributes.ts";
import { diagramAttributes, readDiagram } from "./diagram.ts";
import { BLANK_DRAFT, type Draft, setupText } from "./draft.ts";

/** The rules are always named, so that a blank draft has a fragment too. */
export function fragmentOf(draft: Draft): string {
  const undo = draft.allowUndo ? { "allow-undo": "" } : null;
  // Text that is no diagram may be a slip of the clipboard, and stays out of a link.
  const diagram = readDiagram(draft) ? diagramAttributes(draft) : null;
  return toFragment({ rules: "modern", ...setupText(draft), ...undo, ...diagram });
}

const cleaned = (setup: Readonly<Record<string, string>>): CleanSetup =>
  createGame(setup).settings.setup;

function readGoal(text: string): Partial<Draft> {
  const [, kind, count] = /^\s*(lines|time)\s*:(.*)$/is.exec(text) ?? [];
  if (kind) return { goal: kind.toLowerCase(), count };
  return { goal: /^\s*shape\s*$/i.test(text) ? "shape" : cleaned({ goal: text }).goal };
}

/** What a typed field can hold is taken as it is. The rest is checked here. */
const TYPED = ["seed", "queue", "pieces", "rows", "clears", "fumen", "page"];
const READERS: Readonly<Record<string, (text: string) => Partial<Draft>>> = {
  ...Object.fromEntries(TYPED.map((name) => [name, (text: string) => ({ [name]: text })])),
  rules: (rules) => ({ rules: cleaned({ rules }).rules === "modern" ? "" : "teaching" }),
  held: (held) => ({ held: cleaned({ held }).held }),
  board: (board) => ({ board: cleaned({ board }).board }),
  gravity: (text) =>
    /^\s*off\s*$/i.test(text) ? { gravity: "off" } : { gravity: "custom", interval: text },
  goal: readGoal,
  target: (target) => ({ target: cleaned({ goal: "shape", target }).target }),
  hold: (hold) => ({ holdOff: cleaned({ hold }).hold === "off" }),
  // The element knows the ways in which people write that a flag is off.
  "allow-undo": (text) => ({ allowUndo: createGameElement({ "allow-undo": text }).allowUndo }),
};

/** The draft in an address's fragment. Throws a `Refusal`. */
export function fromFragment(fragment: string): Draft {
  const parts = [...new URLSearchParams(fragment.slice(1))].map(([typed, text]) => {
    // A link that ends in a flag takes in the full stop or bracket that follows it in a message.
    const name = typed.replace(/[.,;:!?)]{1,3}$/, "");
    if (!Object.hasOwn(READERS, name)) {
      throw new Refusal("A name in it", name, `one of ${Object.keys(READERS).join(", ")}`);
    }
    const isLeftBlank = text.trim() === "" && name !== "allow-undo" && name !== "gravity";
    return isLeftBlank ? {} : READERS[name]!(text);
  });
  return Object.assign({ ...BLANK_DRAFT }, ...parts);
}
