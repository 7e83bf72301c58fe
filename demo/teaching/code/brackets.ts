// Finds a bracket that is missing or is one too many.
// A parser pairs the remaining brackets wrongly, and only notices many lines later. The
// indentation shows the mistake sooner: a closing bracket should line up with its opening one.
import { type Token, tokenizer } from "acorn";
import { lineAround, type Mistake, overlaps, type Place, placeOf } from "./mistake.ts";

/** The closing bracket for each opening one. */
const CLOSERS: Readonly<Record<string, string>> = { "{": "}", "${": "}", "[": "]", "(": ")" };

/** Two brackets that the parser takes for a pair. One is missing if the text has run out of them. */
interface Pair {
  readonly opener?: Token;
  readonly closer?: Token;
}

const symbolOf = (token: Token): string => token.type.label;

/** Every pair, in the order in which they close. Brackets in strings and comments don't count. */
function pairsIn(text: string): Pair[] {
  const open: Token[] = [];
  const pairs: Pair[] = [];
  for (const token of tokenizer(text, { ecmaVersion: "latest", sourceType: "module" })) {
    if (Object.hasOwn(CLOSERS, symbolOf(token))) open.push(token);
    else if (Object.values(CLOSERS).includes(symbolOf(token)))
      pairs.push({ opener: open.pop(), closer: token });
  }
  return [...pairs, ...open.reverse().map((opener) => ({ opener }))];
}

function indentationAt(text: string, { start }: Token): number {
  return lineAround(text, start).from - text.lastIndexOf("\n", start) - 1;
}

function looksWrong(text: string, { opener, closer }: Pair): boolean {
  if (!opener || !closer || CLOSERS[symbolOf(opener)] !== symbolOf(closer)) return true;
  return indentationAt(text, opener) !== indentationAt(text, closer);
}

/** The line that a closing bracket lines up with, if it ends where its opening one should be. */
function lineWithoutOpener(text: string, closer: Token): Place | undefined {
  const depth = indentationAt(text, closer);
  const above = [...text.slice(0, closer.start).matchAll(/^([ \t]*)(\S.*)\n/gm)];
  const line = above.findLast(([, indentation]) => indentation!.length <= depth);
  return line && /[:(=]\s*$/.test(line[2]!) ? lineAround(text, line.index) : undefined;
}

/** The bracket to blame, or null if the brackets add up. One in the `edited` lines goes first. */
export function bracketMistake(text: string, edited: Place): Mistake | null {
  const pairs = pairsIn(text);
  const unclosed = pairs.filter(({ closer }) => !closer).length;
  const unopened = pairs.filter(({ opener }) => !opener).length;
  if (unclosed === unopened) return null;

  const side = unclosed > unopened ? "opener" : "closer";
  const suspects = pairs.flatMap((pair) => (looksWrong(text, pair) && pair[side]) || []);
  const bracket = suspects.find((each) => overlaps(placeOf(each), edited)) ?? suspects[0]!;
  const symbol = symbolOf(bracket);
  const place = placeOf(bracket);
  if (side === "opener")
    return { message: `This ${symbol} is never closed. A ${CLOSERS[symbol]} is missing.`, place };
  const line = lineWithoutOpener(text, bracket);
  if (line)
    return { message: "An opening bracket is missing at the end of this line.", place: line };
  return { message: `This ${symbol} is one too many, or its opening bracket is missing.`, place };
}
