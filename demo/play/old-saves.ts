// Releases 0.1.0 and 0.2.0 of this page kept opened recordings under a second key. This hands them
// to the one list, as the games set aside that the element knows how to take in.
import type { RuleName } from "falling-blocks";
import { createGameElement } from "../site/attributes.ts";

const OPENED = /^falling-blocks:demo-opened:(\w+):(game|aside|best)$/;

/** The part of an item's name that stands for the plain game of each rule set. */
const SETUP_HASH: Readonly<Record<RuleName, string>> = { modern: "nf0rvp", teaching: "15c0swl" };

/** Adds a recording to a key's list, and returns whether it could. Throws if storage fails. */
export function addToList(key: string, text: string, isUnranked: boolean): boolean {
  const rules: RuleName = JSON.parse(text).setup.rules ?? "modern";
  const aside = `falling-blocks:${key}:${SETUP_HASH[rules]}:aside`;
  const takeIn = (): unknown => createGameElement({ rules, "storage-key": key }).games;
  takeIn();
  if (localStorage.getItem(aside) !== null) return false;
  if (isUnranked) localStorage.setItem(`${aside}:unranked`, "1");
  localStorage.setItem(aside, text);
  takeIn();
  return true;
}

function moveGame(name: string, text: string): void {
  if (!addToList("demo", text, localStorage.getItem(`${name}:unranked`) !== null)) return;
  localStorage.removeItem(name);
  localStorage.removeItem(`${name}:unranked`);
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
