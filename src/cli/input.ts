// Reads a recording's file, and says where in it a fault is.
import { createReadStream } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { Refusal } from "../shared/validation.ts";
import { MAX_BYTES } from "../machine/recording.ts";

/** Finding a field's line builds a tree of the whole text. Past this length the field's name has to do. */
const LONGEST_SEARCHED = 1_000_000;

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

const SYSTEM_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  EISDIR: "It is a folder, not a file.",
  ERR_ENCODING_INVALID_ENCODED_DATA: "It isn't text in UTF-8 or UTF-16. Save it as UTF-8.",
};

function placeAt(name: string, text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `${name}:${lines.length}:${lines.at(-1)!.length + 1}`;
}

/** A message that gives the cause and its place, as `name:line:column` where that is known. */
export async function explain(
  error: NodeJS.ErrnoException,
  name: string,
  text: string,
): Promise<string> {
  if (!(error instanceof Refusal)) return `${name}: ${SYSTEM_FAULTS[error.code!] ?? error.message}`;
  if (!text.trim()) return `${name}: It is empty, but must be a recording in JSON.`;
  const { findNodeAtLocation, parseTree, printParseErrorCode, visit } =
    await import("jsonc-parser");
  let message = `${name}: ${error.message}`;
  try {
    if (error.field === "recording") {
      const onError = (code: number, offset: number): never => {
        const cause = printParseErrorCode(code)
          .replace(/(?<=.)[A-Z]/g, " $&")
          .toLowerCase();
        message = `${placeAt(name, text, offset)}: This isn't JSON: ${offset < text.length ? cause : "it ends too soon"}.`;
        throw error;
      };
      visit(text, { onError }, { disallowComments: true });
    } else if (text.length <= LONGEST_SEARCHED) {
      const tree = parseTree(text)!;
      const path = error.field
        .match(/[^.[\]]+/g)!
        .map((key) => (/^\d+$/.test(key) ? Number(key) : key));
      const node = findNodeAtLocation(tree, path) ?? findNodeAtLocation(tree, ["setup", ...path]);
      if (node) message = `${placeAt(name, text, node.offset)}: ${error.message}`;
    }
  } catch {
    // The search ends at the first fault, or in a text nested too deeply to walk.
  }
  return message;
}
