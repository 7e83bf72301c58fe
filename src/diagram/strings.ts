import { Refusal } from "../shared/validation.ts";

/** Every text that a diagram shows or says. A name in braces stands for a value. */
export const ENGLISH = {
  /** A button that turns back to the page before. */
  "diagram.previous": "Previous",
  /** A button that turns to the page after. */
  "diagram.next": "Next",
  /** A button that makes the pages turn by themselves, as a video's Play does. It starts no game. */
  "diagram.play": "Play",
  /** A button that stops the pages from turning by themselves. */
  "diagram.pause": "Pause",
  /** The counter between the buttons: this is page number {page}, out of {pages}. */
  "diagram.page": "{page} / {pages}",
  /** A caption. {pieces} lists the letters of the pieces to play, in order. */
  "diagram.queue": "Pieces: {pieces}.",
  /** A caption. {piece} is the letter of the piece that is put aside in Hold. A noun. */
  "diagram.held": "Hold: {piece}.",
  /** What a screen reader calls a picture of the playing field. */
  "diagram.name": "Board",
  /** What a screen reader calls a picture of several pages, with its buttons. */
  "diagram.steps": "Board in steps",
  /** What a screen reader calls one page of such a picture: number {page}, out of {pages}. */
  "diagram.pageName": "Board, page {page} of {pages}",
  /** Spoken for a picture of an empty board. */
  "diagram.blank": "No blocks.",
  /** Spoken for one row. {height} is 1 on the floor. {cells} lists the texts below, from the left. */
  "diagram.row": "Height {height}: {cells}.",
  /** Spoken for a run of {count} empty cells. */
  "diagram.empty": "{count} empty",
  /** Spoken for a run of {count} grey blocks, which belong to no piece. */
  "diagram.plain": "{count} plain",
  /** Spoken for a run of {count} blocks in the colour of the piece {letter}, such as "2 T". */
  "diagram.block": "{count} {letter}",
  /** Spoken for a run of cells that have a line around them. {cells} is a text such as "2 T". */
  "diagram.outlined": "{cells} outlined",
  /** Spoken for a run of cells of the piece that this page puts down. {cells} is a text such as "2 T". */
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
