// How an element such as the inspector finds the game that its `for` attribute names.
import type { CleanUp } from "./dom.ts";

type GameElement = HTMLElementTagNameMap["falling-blocks"];

/** Knows a game by what it can do, because its class may come from another bundle. */
function isGame(element: Element): element is GameElement {
  return "preview" in element && "actor" in element;
}

/**
 * The game that a connected element's `for` names, or else a sentence that says what is wrong.
 * `subject` starts that sentence: "The inspector".
 */
export function findGame(element: Element, subject: string): GameElement | string {
  const id = (element.getAttribute("for") ?? "").trim().replace(/^#/, "");
  if (!id) return `${subject} needs the id of a <falling-blocks> in its "for" attribute.`;
  const found = (element.getRootNode() as Document | ShadowRoot).getElementById(id);
  if (!found) return `${subject} has for="${id}", but no element has that id.`;
  if (isGame(found)) return found;
  if (found.localName === "falling-blocks")
    return `${subject} is waiting for the script that defines <falling-blocks id="${id}">.`;
  return `${subject} has for="${id}", but that is a <${found.localName}>, not a <falling-blocks>.`;
}

/** Calls back whenever a game in the element's tree may have come, gone or started anew. */
export function watchGames(element: Element, check: () => void): CleanUp {
  const root = element.getRootNode();
  const observer = new MutationObserver(check);
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ["id"] });
  root.addEventListener("game-start", check, true);
  return () => {
    observer.disconnect();
    root.removeEventListener("game-start", check, true);
  };
}
