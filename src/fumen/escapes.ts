// Undoes what links, web pages, JSON, Markdown and mail do to a text on its way.

const ENTITIES: Readonly<Record<string, string>> = {
  commat: "@",
  plus: "+",
  sol: "/",
  quest: "?",
  nbsp: " ",
  shy: "",
};

const fromHex = (_: string, code: string): string => String.fromCharCode(parseInt(code, 16));

/** The text as it was written. Its line breaks stay, without any marks around them. */
export function unescaped(text: string): string {
  return (
    text
      // A link in a link is escaped twice. `decodeURIComponent` would throw for a stray %.
      .replace(/%(?:25)*([\da-f]{2})/gi, fromHex)
      .replace(/&#x([\da-f]{1,4});/gi, fromHex)
      .replace(/\\u([\da-f]{4})/gi, fromHex)
      .replace(/&#(\d{1,5});/g, (_, code: string) => String.fromCharCode(Number(code)))
      .replace(/&([a-z]+);/g, (entity, name: string) => ENTITIES[name] ?? entity)
      .replace(/\\[rn]|<br ?\/?>/g, "\n")
      .replace(/\\(?=[/+?@])|<wbr ?\/?>|\p{Cf}/gu, "")
      // Mail ends a wrapped line with "=", and starts a quoted one with ">".
      .replace(/[=\\]?[\r\n][\s>]*/g, "\n")
      // Full-width letters become plain ones.
      .replace(/[\uff01-\uff5e]/g, (letter) => letter.normalize("NFKC"))
  );
}
