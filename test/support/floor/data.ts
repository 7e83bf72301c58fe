// What MDN's browser-compat-data says of a feature, at the floor.
import { createRequire } from "node:module";
import { FLOOR } from "../../../build/floor.ts";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The entry at a path such as `css.types.round`, if there is one. */
export const entryAt = (path) =>
  path
    .split(".")
    .reduce((entry, key) => (Object.hasOwn(entry ?? {}, key) ? entry[key] : undefined), data);

function isAtMost(version, floor) {
  if (!version || version === "preview") return false;
  const shortest = version.replace(/^≤|\.0$/g, "");
  return shortest.localeCompare(floor, "en", { numeric: true }) <= 0;
}

/** Whether a browser at the floor lacks a feature. `prefixes` are those that it is also given with. */
export function isAboveFloor(path, prefixes = []) {
  const support = entryAt(path)?.__compat?.support;
  if (!support) return false;
  const hasIt = ([browser, floor]) =>
    [support[browser]]
      .flat()
      .some(
        ({ version_added, version_removed, flags, prefix, alternative_name }) =>
          isAtMost(version_added, floor) &&
          !isAtMost(version_removed, floor) &&
          !flags &&
          !alternative_name &&
          (!prefix || prefixes.includes(prefix)),
      );
  return !Object.entries(FLOOR).every(hasIt);
}
