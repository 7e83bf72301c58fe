// How each kind of field in a setup is read: what people may type, and its one clean form.
import * as v from "valibot";
import { coerced, numeric, readWholeNumber } from "../shared/validation.ts";
import { CLEARS } from "./clears.ts";
import { goalForms, parseGoal } from "./goals.ts";

const LONGEST_SEED = 200;
const LONGEST_QUEUE = 100_000;

/** One of these words, in any letter case. */
export function oneOf<Word extends string>(words: readonly Word[]): v.GenericSchema<unknown, Word> {
  return coerced(
    (text) => words.find((word) => word.toLowerCase() === text.trim().toLowerCase()) ?? null,
    `one of ${words.join(", ")}`,
  );
}

/** Past 2^53 a number has lost digits before it gets here, so it would be another seed. */
function isInexact(data: unknown): boolean {
  return Number.isInteger(data) && !Number.isSafeInteger(data);
}

export const seed = v.pipe(
  v.custom((data) => !isInexact(data), "written as text: so large a number isn't exact"),
  coerced((text) => {
    // An accent can be typed in two ways that look the same, and both must give the same pieces.
    const clean = text.normalize();
    return clean.length <= LONGEST_SEED ? clean : null;
  }, `a number, or text of up to ${LONGEST_SEED} characters`),
);

/** A field of words, which may also be given as a list of them. */
function textOrList(text: v.GenericSchema<unknown, string>): v.GenericSchema<unknown, string> {
  const isWord = (item: unknown): boolean => typeof item === "string" || typeof item === "number";
  return v.pipe(
    v.unknown(),
    v.transform((data) => (Array.isArray(data) && data.every(isWord) ? data.join(" ") : data)),
    text,
  );
}

export const queue = textOrList(
  coerced(
    (text) => {
      const letters = text.toUpperCase().replace(/[\s,]+/g, "");
      return letters.length <= LONGEST_QUEUE && /^[IOTSZJL]*$/.test(letters) ? letters : null;
    },
    `up to ${LONGEST_QUEUE} of the letters I, O, T, S, Z, J, L`,
    // The spaces and commas between the letters don't count towards that.
    10 * LONGEST_QUEUE,
  ),
);

export const gravity = numeric(
  (text) => (text.trim().toLowerCase() === "off" ? "off" : readWholeNumber(text, 1, 60_000)),
  'a whole number from 1 to 60000, or "off"',
);

export const goal = numeric(
  (text) => {
    const clean = text
      .trim()
      .toLowerCase()
      .replace(/\s*:\s*0*/, ":");
    return parseGoal(clean) ? clean : null;
  },
  `one of ${goalForms().join(", ")}, with a whole number from 1 to 999999999`,
);

/** What players call a clear of one to four rows. */
const CLEAR_WORDS = ["single", "double", "triple", "quad"];

function clearNamed(word: string): string | undefined {
  const clear = CLEARS.find(({ name, rows }) => word === name || word === CLEAR_WORDS[rows - 1]);
  return clear?.name;
}

export const clears = textOrList(
  coerced((text) => {
    const names = (text.toLowerCase().match(/[^\s,]+/g) ?? []).map(clearNamed);
    return names.includes(undefined) ? null : names.join(" ");
  }, "a list of clears: 1 to 4 rows, or tss, tsd or tst for a T-spin"),
);
