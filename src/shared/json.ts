// JSON as people save it and paste it.
import { createScanner } from "jsonc-parser";

/** Spaces in place of a text, so that what follows keeps its line and column. */
const blank = (text: string): string => text.replace(/[^\r\n]/g, " ");

/** Removes a Markdown code fence, which a copy from a bug report has. */
function withoutFence(text: string): string {
  const opening = /^\s*```\w*/.exec(text)?.[0];
  if (!opening) return text;
  return blank(opening) + text.slice(opening.length).trimEnd().replace(/```$/, "");
}

/** The text as strict JSON: without a fence, comments, or a comma after a list's last item. */
export function asStrictJson(saved: string): string {
  const text = withoutFence(saved);
  const scanner = createScanner(text);
  const extras: [start: number, end: number][] = [];
  let comma: number | undefined;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const [start, end] = [scanner.getTokenOffset(), scanner.getPosition()];
    const token = text.slice(start, end);
    if (/^\/[/*]/.test(token)) extras.push([start, end]);
    else if (/^\s/.test(token)) continue;
    else {
      if (comma !== undefined && /^[\]}]/.test(token)) extras.push([comma, comma + 1]);
      comma = token === "," ? start : undefined;
    }
  }
  return blanked(text, extras);
}

function blanked(text: string, ranges: readonly [start: number, end: number][]): string {
  let result = "";
  for (const [start, end] of ranges.toSorted(([a], [b]) => a - b)) {
    result += text.slice(result.length, start) + blank(text.slice(start, end));
  }
  return result + text.slice(result.length);
}
