import { Refusal } from "../shared/validation.ts";

/** Every text that a diagram shows or says. A name in braces stands for a value. */
export const ENGLISH = {
  "diagram.previous": "Previous",
  "diagram.next": "Next",
  "diagram.play": "Play",
  "diagram.pause": "Pause",
  "diagram.page": "{page} / {pages}",
  "diagram.queue": "Pieces: {pieces}.",
  "diagram.held": "Hold: {piece}.",

  // Spoken.
  "diagram.name": "Board",
  "diagram.steps": "Board in steps",
  "diagram.pageName": "Board, page {page} of {pages}",
  "diagram.blank": "No blocks.",
  "diagram.row": "Height {height}: {cells}.",
  "diagram.empty": "{count} empty",
  "diagram.plain": "{count} plain",
  "diagram.block": "{count} {letter}",
  "diagram.outlined": "{cells} outlined",
  "diagram.piece": "{cells} being placed",
};

export type DiagramStrings = Readonly<Record<keyof typeof ENGLISH, string>>;

/** The English texts, with any that a locale has in their place. Throws a `Refusal`. */
export function withEnglish(locale: unknown): DiagramStrings {
  if (typeof locale !== "object") throw new Refusal("strings", locale, "an object of texts");
  const given = Object.entries(locale ?? {}).filter(
    ([name, text]) => name in ENGLISH && text != null,
  );
  const wrong = given.find(([, text]) => typeof text !== "string");
  if (wrong) throw new Refusal(...wrong, "text");
  return { ...ENGLISH, ...Object.fromEntries(given) };
}
