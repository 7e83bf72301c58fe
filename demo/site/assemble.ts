// Runs at build time, so that the navigation is written once and still needs no script.
import { readFileSync } from "node:fs";
import { join } from "node:path";

const part = (name: string): string => readFileSync(join(import.meta.dirname, `${name}.html`), "utf8").trim();

/** A page with its `<!-- head -->` and `<!-- navigation -->` filled in, and the link to its own `file` marked as current. */
export function assemble(page: string, file: string): string {
  const navigation = part("navigation").replace(`<a href="${file}"`, '$& aria-current="page"');
  return page.replace("<!-- head -->", part("head")).replace("<!-- navigation -->", navigation);
}
