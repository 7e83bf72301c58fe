// Reads a recording's file as people save it.
import { createReadStream } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { createScanner } from "jsonc-parser";
import { MAX_BYTES } from "../machine/recording.ts";

/** The text of a file, or of standard input for `-`. Reading stops at the limit, so an endless stream is refused too. */
export async function readText(file: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new Error("It is over 32 MB, the limit for a recording.");
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  // A guess at any other encoding could change a seed, and so the game.
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
}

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
