import { Refusal } from "../shared/validation.ts";

const MAX_CHARACTERS = 100_000;

/** The version, then all that comes before a link's next parameter, its fragment, or the mark that closes it. */
const DIAGRAM = /[vmd](11[05])@([^&#)\]>"'`]*)/i;

/** The bare diagram in a text or a link, as people paste them. Throws a `Refusal` if there is none. */
export function diagramIn(pasted: string): string {
  if (typeof pasted !== "string" || pasted.length > MAX_CHARACTERS) {
    throw new Refusal("fumen", pasted, `text of up to ${MAX_CHARACTERS} characters`);
  }
  // A link inside a link is escaped twice. `decodeURIComponent` would throw for a stray % in another parameter.
  const text = pasted.replace(/%(?:25)?([\da-f]{2})/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
  const [, version, body] = DIAGRAM.exec(text.replace(/\s/g, "")) ?? [];
  if (body === undefined)
    throw new Refusal(
      "fumen",
      pasted,
      "a diagram that starts with v115@ or v110@, or a full link to one",
    );

  // A question mark is the format's line break, and a link may end a sentence.
  const data = body.replaceAll("?", "").replace(/[.,;!]$/, "");
  // The decoder would take a character that it doesn't know for a number, and draw another board.
  const stray = /[^a-z\d+/]/i.exec(data);
  if (stray)
    throw new Refusal(
      "fumen",
      pasted,
      `only letters, digits, + and / after the @, and not "${stray[0]}"`,
    );
  return `v${version}@${data}`;
}
