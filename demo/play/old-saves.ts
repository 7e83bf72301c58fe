// Releases 0.1.0 and 0.2.0 of this page kept opened recordings under a second key. This hands them
// to the one list, as the games set aside that the element knows how to take in.
import type { RuleName } from "falling-blocks";
import { createGameElement } from "../site/attributes.ts";

const OPENED = /^falling-blocks:demo-opened:(\w+):(game|aside|best)$/;

const ASIDE: Readonly<Record<RuleName, string>> = {
  modern: "falling-blocks:demo:nf0rvp:aside",
  teaching: "falling-blocks:demo:15c0swl:aside",
};

function moveGame(name: string, text: string): void {
  const rules: RuleName = JSON.parse(text).setup.rules ?? "modern";
  const takeIn = (): unknown => createGameElement({ rules, "storage-key": "demo" }).games;
  takeIn();
  if (localStorage.getItem(ASIDE[rules]) !== null) return;
  if (localStorage.getItem(`${name}:unranked`))
    localStorage.setItem(`${ASIDE[rules]}:unranked`, "1");
  localStorage.setItem(ASIDE[rules], text);
  localStorage.removeItem(name);
  localStorage.removeItem(`${name}:unranked`);
  takeIn();
}

function moveItem(name: string): void {
  const [, setup, item] = OPENED.exec(name)!;
  const text = localStorage.getItem(name)!;
  if (item !== "best") return moveGame(name, text);
  const own = `falling-blocks:demo:${setup}:best`;
  if (Number(text) > Number(localStorage.getItem(own))) localStorage.setItem(own, text);
}

export function moveOldSaves(): void {
  try {
    Object.keys(localStorage)
      .filter((name) => OPENED.test(name))
      .forEach(moveItem);
  } catch {
    // The game reports blocked or full storage itself. What is left waits for the next visit.
  }
}
