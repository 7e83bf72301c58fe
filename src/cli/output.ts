import { existsSync } from "node:fs";
import { mkdir, stat, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { printable } from "../shared/validation.ts";

/** What a terminal would obey rather than show: control codes, and changes of direction. */
const CONTROLS = /(?!\n)[\p{Cc}\p{Bidi_Control}]/gu;

/** A text with its control codes spelled out. In JSON they stand for the same text. */
export function forTerminal(text: string): string {
  return printable(text, CONTROLS);
}

/** What a file is, under any of its names. */
function identityOf(path: string): Promise<string> {
  return stat(path, { bigint: true }).then(
    ({ dev, ino }) => `${dev}:${ino}`,
    () => resolve(path),
  );
}

export async function areDifferentFiles(paths: readonly string[]): Promise<boolean> {
  return new Set(await Promise.all(paths.map(identityOf))).size === paths.length;
}

/** Writes a file, and makes its folder if need be. */
export async function write(path: string, data: string | Uint8Array): Promise<void> {
  try {
    // Windows refuses to make a drive's root, although it is there already.
    if (!existsSync(dirname(path))) await mkdir(dirname(path), { recursive: true });
    await writeFile(path, data);
  } catch (error) {
    throw new Error(`Can't write "${path}": ${(error as Error).message}`, { cause: error });
  }
}
