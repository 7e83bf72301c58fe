// Runs at build time, so that the navigation is written once and still needs no script.
import { readFileSync } from "node:fs";
import { join } from "node:path";

const MARKER = /<!-- (head|navigation|settings) -->/g;

/** A page with each marker replaced by this folder's file of that name, and the link to its own `file` marked as current. */
export function assemble(page: string, file: string): string {
  const part = (name: string): string =>
    readFileSync(join(import.meta.dirname, `${name}.html`), "utf8").trim();
  return page.replace(MARKER, (_, name: string) =>
    part(name).replace(`<a href="${file}"`, '$& aria-current="page"'),
  );
}
