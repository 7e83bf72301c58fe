import type { FallingBlocks } from "../element/index.ts";

/** The game that an inspector's `for` names, or else a sentence that says what is wrong. */
export function findGame(inspector: Element): FallingBlocks | string {
  const id = (inspector.getAttribute("for") ?? "").trim().replace(/^#/, "");
  if (!id) return 'The inspector needs the id of a <falling-blocks> in its "for" attribute.';
  const found = (inspector.getRootNode() as Document).getElementById(id);
  if (!found) return `The inspector has for="${id}", but no element has that id.`;
  // The game's class may come from another bundle, so it is known by what it can do.
  if ("preview" in found && "actor" in found) return found as FallingBlocks;
  if (found.localName === "falling-blocks")
    return `The inspector is waiting for the script that defines <falling-blocks id="${id}">.`;
  return `The inspector has for="${id}", but that is a <${found.localName}>, not a <falling-blocks>.`;
}

/** Calls back whenever a game in the inspector's tree may have come, gone or started anew. Returns its clean-up. */
export function watchGames(inspector: Element, check: () => void): () => void {
  const root = inspector.getRootNode();
  const observer = new MutationObserver(check);
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ["id"] });
  root.addEventListener("game-start", check, true);
  return () => {
    observer.disconnect();
    root.removeEventListener("game-start", check, true);
  };
}
