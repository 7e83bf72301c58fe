// What holds a game's place until its script comes: dist/lazy.js and dist/placeholder.css.
import { writeFile } from "node:fs/promises";
import { inRoot } from "./paths.ts";
import { classicScript } from "./scripts.ts";
import { squeeze } from "./squeeze.ts";
import { PLACEHOLDER, styleText } from "./styles.ts";

export async function buildLazy(): Promise<void> {
  await writeFile(inRoot("dist/lazy.js"), await squeeze(await classicScript("src/lazy/script.ts")));
  await writeFile(inRoot("dist/placeholder.css"), `${await styleText(PLACEHOLDER)}\n`);
}
