// Reads the learner's text into a tree, or says where it isn't JavaScript.
import { type AnyNode, parse, type Program, type Token } from "acorn";
import { bracketMistake } from "./brackets.ts";
import { lineAround, type Place, PlacedError, placeOf } from "./mistake.ts";

/** Acorn's error has where it gave up, and where the token that it gave up on ends. */
type ParseError = SyntaxError & { readonly pos: number; readonly raisedAt: number };

/** The kinds of token that a value ends with. */
const VALUE_ENDS = ["}", "]", ")", "string", "num", "name", "true", "false", "null"];

/** The nodes directly inside a node. */
export function childrenOf(node: AnyNode): AnyNode[] {
  const values: (Partial<AnyNode> | null)[] = Object.values(node).flat();
  return values.filter((value): value is AnyNode => typeof value?.type === "string");
}

/** What the parser found, in a beginner's words. `previous` is the last token that it accepted. */
function parserMistake(text: string, error: ParseError, previous?: Token): PlacedError {
  const message = error.message.replace(/ \(\d+:\d+\)$/, "");
  // The parser may stop before a bad character, or notice a mistake only many tokens later.
  const isMeasured = /^(Unexpected token|Unterminated)/.test(message);
  const [start = ""] = /^([\w$]+|.)/u.exec(text.slice(error.pos)) ?? [];
  const place = {
    from: error.pos,
    to: isMeasured ? Math.max(error.pos, error.raisedAt) : error.pos + start.length,
  };
  if (message.startsWith("Unterminated string"))
    return new PlacedError("This text has no closing quote.", place);
  if (message !== "Unexpected token") return new PlacedError(`${message}.`, place);

  const found = text.slice(place.from, place.to);
  if (!found) return new PlacedError("The text ends too soon.", place);
  if (!previous || !VALUE_ENDS.includes(previous.type.label) || !/^[\w"'{[]/.test(found))
    return new PlacedError(`JavaScript didn't expect ${found} here.`, place);
  // The gap is after the previous token, which is often on the line above.
  const before = text.slice(previous.start, previous.end);
  return new PlacedError(`A comma or a colon is missing after ${before}`, placeOf(previous));
}

function syntaxMistake(text: string, fromParser: PlacedError, edited: Place): PlacedError {
  try {
    const bracket = bracketMistake(text, edited);
    const isSooner = bracket && bracket.place!.from <= lineAround(text, fromParser.place.to).to;
    return isSooner ? new PlacedError(bracket.message, bracket.place!) : fromParser;
  } catch {
    // The text can't even be split into tokens, so its brackets can't be counted.
    return fromParser;
  }
}

/** The text's tree. Throws a `PlacedError`. `edited` is what has changed since the text last ran. */
export function parseModule(text: string, edited: Place): Program {
  const tokens: Token[] = [];
  try {
    return parse(text, { ecmaVersion: "latest", sourceType: "module", onToken: tokens });
  } catch (error) {
    throw syntaxMistake(text, parserMistake(text, error as ParseError, tokens.at(-1)), edited);
  }
}
