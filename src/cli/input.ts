// Reads a recording's file as people save it.
import { createReadStream } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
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
