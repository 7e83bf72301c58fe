// The package that this command came in.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

/** The command is built into dist/lib. */
export function inPackage(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

export async function readManifest(): Promise<typeof import("../../package.json")> {
  return JSON.parse(await readFile(inPackage("package.json"), "utf8"));
}
