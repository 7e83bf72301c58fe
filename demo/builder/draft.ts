// What the builder makes, and how a link carries it.
import { isFlagOn } from "falling-blocks";
import { type CleanSetup, createGame, Refusal } from "falling-blocks/engine";
import { attributesOf, type Attributes } from "../site/attributes.ts";

export interface Draft {
  readonly setup: CleanSetup;
  readonly allowUndo: boolean;
}

const FIELDS = [
  "rules",
  "seed",
  "queue",
  "held",
  "board",
  "gravity",
  "goal",
  "pieces",
  "allow-undo",
];

export const FIRST_DRAFT: Draft = {
  setup: {
    queue: "TI",
    board: ["JJ...OOLL.", "JZZ.SOOXL.", "JXZZSSXXL.", "XXXXXSXXX."],
    gravity: "off",
  },
  allowUndo: true,
};

/** The draft in its one written form, without the fields that were left blank. Throws a `Refusal` for one that can't be played. */
export function checked(fields: Readonly<Record<string, string>>, allowUndo: boolean): Draft {
  const given = Object.entries(fields).filter(([, value]) => value.trim() !== "");
  return { setup: createGame(Object.fromEntries(given)).settings.setup, allowUndo };
}

export function draftAttributes({ setup, allowUndo }: Draft): Attributes {
  return attributesOf(setup, allowUndo);
}

/** The draft in an address's fragment. Throws a `Refusal`. */
export function fromFragment(fragment: string): Draft {
  const { "allow-undo": undo, ...fields } = Object.fromEntries(
    new URLSearchParams(fragment.slice(1)),
  );
  const unknown = Object.keys(fields).find((name) => !FIELDS.includes(name));
  if (unknown !== undefined)
    throw new Refusal("A name in it", unknown, `one of ${FIELDS.join(", ")}`);
  return checked(fields, isFlagOn(undo ?? null));
}
