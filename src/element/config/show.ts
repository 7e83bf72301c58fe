// The `show` attribute, which lists what is drawn beside the board.
import { Refusal } from "../../shared/validation.ts";

// prettier-ignore
export const PARTS = [
  "status", "goal", "hold", "next", "score", "lines", "level", "time", "pieces", "blocks", "best",
  "rules", "bar", "pad",
] as const;
export type Part = (typeof PARTS)[number];

/** The list in lower case with one space between names. Throws a `Refusal` for an unknown one. */
export function cleanShow(given: unknown): string | null {
  if (typeof given !== "string") return null;
  const names = given.toLowerCase().match(/[^\s,]+/g) ?? [];
  const unknown = names.find((name) => name !== "board" && !PARTS.some((part) => part === name));
  if (unknown) throw new Refusal("show", unknown, `board, or some of ${PARTS.join(", ")}`);
  return names.join(" ") || null;
}
