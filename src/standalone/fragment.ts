import { attributeFor } from "../element/config/attributes.ts";
import { FallingBlocks } from "../element/index.ts";
import type { Contents } from "./html.ts";

/** Keeps a game's attributes at the page's own, with those of the address's fragment on top. `report` hears of unknown names. */
export function followFragment(
  game: FallingBlocks,
  own: Contents["attributes"],
  report: (message: string) => void,
): void {
  const names = FallingBlocks.observedAttributes;
  let current: Contents["attributes"] = {};
  function update(): void {
    const pairs = [...new URLSearchParams(location.hash.slice(1))];
    const given = pairs.map(([name, value]) => [attributeFor(name.trim()), value] as const);
    const unknown = given.find(([name]) => !names.includes(name))?.[0];
    report(
      unknown === undefined
        ? ""
        : `The address names "${unknown.slice(0, 40)}", but the attributes are ${names.join(", ")}.`,
    );
    const next = { ...own, ...Object.fromEntries(given) };
    for (const name of names.filter((name) => next[name] !== current[name])) {
      if (next[name] === undefined) game.removeAttribute(name);
      else game.setAttribute(name, next[name]);
    }
    current = next;
  }
  update();
  addEventListener("hashchange", update);
}
