// Finds a diagram in a text. Nothing marks its end, and a gap may be a wrapped line, a "+" that a
// form made into a space, or the start of a sentence. So the data itself has to say where it ends.
import { Refusal } from "../shared/validation.ts";
import { decode, type DecodedPage } from "./decode.ts";
import { unescaped } from "./escapes.ts";
import { type Page, withComments } from "./quiz.ts";

const MAX_CHARACTERS = 1_000_000;

/** The version, then all that may be data. A question mark is the format's own line break. */
const DIAGRAM = /[vmd](11[05])@([a-z\d+/?\s]*)(=?)/i;

/** How many rows each version has above the floor. */
const HEIGHTS: Readonly<Record<string, number>> = { 115: 23, 110: 21 };

/** Words in a row are a sentence, and never data: three of them, or two before a full stop. */
const SENTENCE = /(?: I|\s[A-Z]?[a-z]+|\s\d+) [a-z]+(?: [a-z]+\b|$)/;

/** Words make sense as data for a few digits by chance. More than this is a page that is cut off. */
const CHANCE_DIGITS = 12;

/** This may be the last of the data, or a word such as "PC". */
const ABBREVIATION = /^[A-Z]{1,5}$/;

/** One way to read a text's spaces, and what comes of it. */
interface Reading {
  /** None, unless the diagram is whole. */
  readonly pages: readonly DecodedPage[];
  /** How many digits belong to the diagram. */
  readonly length: number;
}

/** The offsets where a diagram may end, each with the stretch of text that leads up to it. */
type Ends = Map<number, string>;

/** A stretch of text up to a gap or a slash, with the gap before it and the start of the one after. */
const CHUNK = /(\s*)(\S[^\s/]*)(?=(\s?))/g;

/**
 * The data in a text, if each space stands for `space`. It may end before a gap, unless on a word.
 * It may also end before a slash, which is both a digit and the next part of a link's path.
 */
function dataIn(body: string, space: string): { data: string; ends: Ends } {
  const ends: Ends = new Map();
  let data = "";
  for (const [, gap = "", chunk = "", next] of body.matchAll(CHUNK)) {
    const isInSentence = data !== "" && (gap === " " || next === " ");
    const isWord = isInSentence && /^[A-Z]?[a-z]+\??$/.test(chunk);
    data += gap.replaceAll(" ", space).trim() + chunk.replaceAll("?", "");
    if (!isWord) ends.set(data.length, chunk);
  }
  return { data, ends };
}

/** A page that is cut short can be completed by an abbreviation, but seldom in a likely way. */
function canBeLast({ end, endsOddly }: DecodedPage, ends: Ends): boolean {
  const chunk = end === null ? undefined : ends.get(end);
  if (chunk === undefined) return false;
  return !endsOddly || !ABBREVIATION.test(chunk);
}

function readWith(space: string, body: string, height: number): Reading {
  const { data, ends } = dataIn(body, space);
  const { pages, reach } = decode(data, height);
  const count = pages.findLastIndex((page) => canBeLast(page, ends)) + 1;
  const length = pages[count - 1]?.end ?? 0;
  const isCutOff = reach > length + CHANCE_DIGITS;
  return isCutOff ? { pages: [], length: reach } : { pages: pages.slice(0, count), length };
}

/** The pages of the first diagram in a text or a link. Throws a `Refusal` unless there is a whole one. */
export function pagesIn(pasted: string): readonly Page[] {
  if (typeof pasted !== "string" || pasted.length > MAX_CHARACTERS) {
    throw new Refusal("fumen", pasted, `text of up to ${MAX_CHARACTERS} characters`);
  }
  const [, version, found, equals] = DIAGRAM.exec(unescaped(pasted)) ?? [];
  if (!version || found === undefined) {
    const allowed = "a diagram that starts with v115@ or v110@, or a full link to one";
    throw new Refusal("fumen", pasted, allowed);
  }
  // In "?lang=en" the question mark starts a link's parameters.
  const text = equals ? found.replace(/\?\w{1,20}$/, "") : found;
  const body = text.split(SENTENCE, 1)[0]!.trimEnd();
  const height = HEIGHTS[version]!;
  const joined = readWith("", body, height);
  const withPluses = body.includes(" ") ? readWith("+", body, height) : joined;
  const { pages } = withPluses.length > joined.length ? withPluses : joined;
  if (pages.length > 0) return withComments(pages);
  const fault = body ? "is cut short or damaged" : "ends at the @";
  throw new Refusal("fumen", pasted, `a whole diagram: this one ${fault}`);
}
