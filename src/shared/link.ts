// How an element such as the inspector finds its game: the one that `for` names, or one inside it.
import type { CleanUp } from "./dom.ts";

type GameElement = HTMLElementTagNameMap["falling-blocks"];

/** Knows a game by what it can do, because its class may come from another bundle. */
function isGame(element: Element): element is GameElement {
  return "preview" in element && "actor" in element;
}

/** Whether an element is a custom one that hasn't been upgraded yet. It may turn out to be a game. */
function isUndefined(element: Element): boolean {
  const definition = customElements.get(element.localName);
  return definition ? !(element instanceof definition) : element.localName.includes("-");
}

/** The first game inside an element, whatever its tag: a subclass has a tag of its own. */
function gameInside(element: Element): Element | undefined {
  const descendants = [...element.querySelectorAll("*")];
  return descendants.find(isGame) ?? descendants.find(isUndefined);
}

function idOfGame(element: Element): string {
  return (element.getAttribute("for") ?? "").trim().replace(/^#/, "");
}

/** What a connected element names or wraps. It may be no game, or not yet. */
function targetOf(element: Element): Element | null | undefined {
  const id = idOfGame(element);
  const root = element.getRootNode() as Document | ShadowRoot;
  return id ? root.getElementById(id) : gameInside(element);
}

/** A connected element's `<falling-blocks>`, if its script is still to come, as with the lazy entry. */
export function awaitedGame(element: Element): Element | null {
  const found = targetOf(element);
  return found?.localName === "falling-blocks" && isUndefined(found) ? found : null;
}

/** A connected element's game, or else a sentence that says what is wrong. */
export function findGame(element: Element, subject: string): GameElement | string {
  const id = idOfGame(element);
  const found = targetOf(element);
  if (found && isGame(found)) return found;
  if (found && isUndefined(found))
    return `${subject} is waiting for the script that defines <${found.localName}>.`;
  if (!id) return `${subject} needs the id of a <falling-blocks> in its "for" attribute.`;
  if (!found) return `${subject} has for="${id}", but no element has that id.`;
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

/** Keeps track of an element's game while the element is in a document. */
export class GameLink {
  game: GameElement | null = null;
  /** Why there is no game, in a sentence. */
  problem = "";
  readonly #element: Element;
  readonly #subject: string;
  readonly #attach: (game: GameElement | null) => CleanUp;
  #detach?: CleanUp;
  #stopWatching?: CleanUp;

  /**
   * `subject` starts each problem: "The inspector".
   * `attach` is called for each game, or for the lack of one, and returns its own clean-up.
   */
  constructor(element: Element, subject: string, attach: (game: GameElement | null) => CleanUp) {
    this.#element = element;
    this.#subject = subject;
    this.#attach = attach;
  }

  connect(): void {
    // Callbacks are queued, so the element may have left again by now, or have come twice.
    if (!this.#element.isConnected || this.#stopWatching) return;
    this.#stopWatching = watchGames(this.#element, () => this.refresh());
    this.refresh();
  }

  disconnect(): void {
    this.#stopWatching?.();
    this.#detach?.();
    this.#stopWatching = this.#detach = undefined;
    this.game = null;
    this.problem = "";
  }

  /** Looks for the game again. */
  refresh(): void {
    if (!this.#stopWatching || !this.#element.isConnected) return;
    const found = findGame(this.#element, this.#subject);
    if (found === (this.game ?? this.problem)) return;
    this.game = typeof found === "string" ? null : found;
    this.problem = typeof found === "string" ? found : "";
    this.#detach?.();
    this.#detach = this.#attach(this.game);
  }
}
