// Measures and breaks text without a browser. A chart's font is monospaced, so it counts columns.

/** Chinese, Japanese and Korean characters and emoji are about two columns wide. */
const WIDE = /[\u1100-\u115f\u2e80-\ud7a3\uf900-\ufaff\uff00-\uff60\p{Emoji_Presentation}]/gu;

export function columnsOf(text: string): number {
  return text.replace(WIDE, "..").length;
}

/** Where a word may break: after a dot, `_` or `-`, and before the capital in camelCase. */
const INSIDE_WORD = /(?<=[._-])|(?<=\p{Ll})(?=\p{Lu})/u;

/** A word with no such place is left whole up to this width, and then broken anywhere. */
const WIDEST_WORD = 30;

/** A text in parts of at most `columns`, where that can be done. It prefers to break at a space. */
export function broken(text: string, columns: number): string[] {
  const isWider = (piece: string, limit: number): boolean => columnsOf(piece.trimEnd()) > limit;
  const pieces = text
    .split(/(?<= )/)
    .flatMap((word) => (isWider(word, columns) ? word.split(INSIDE_WORD) : word))
    .flatMap((piece) => (isWider(piece, Math.max(columns, WIDEST_WORD)) ? [...piece] : piece));
  const parts: string[] = [];
  for (const piece of pieces) {
    const last = parts.at(-1);
    const fits = last !== undefined && !isWider(last + piece, columns);
    parts.push(fits ? parts.pop() + piece : piece);
  }
  return parts.map((part) => part.trimEnd());
}
