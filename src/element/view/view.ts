import { COLUMNS, VISIBLE_ROWS } from "../../engine/board.ts";
import { isPaused, isPlaying, statusOf } from "../../machine/state.ts";
import { fill, html, setText } from "../../shared/dom.ts";
import { languageOf } from "../../shared/language.ts";
import { format } from "../../shared/text.ts";
import type { Scene } from "../scene.ts";
import { isRace } from "../storage/best.ts";
import { Buttons } from "./buttons.ts";
import { leadsBack } from "./cards.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { Overlay } from "./overlay.ts";
import { Panel } from "./panel.ts";
import { changeDetector, part, present } from "./parts.ts";
import { Playfield } from "./playfield.ts";
import { setStates, statusText } from "./status.ts";

/** The numbers of the rows and of the columns, for the teaching rules. */
function createRulers(rows: number): HTMLElement {
  const ruler = (first: number, count: number): HTMLElement =>
    html(
      "div",
      {},
      ...Array.from({ length: count }, (_, step) => html("span", {}, `${first + step}`)),
    );
  const rulers = part("div", "rulers", ruler(VISIBLE_ROWS - rows, rows), ruler(0, COLUMNS));
  return fill(rulers, { "aria-hidden": "true" });
}

/** All that the status, the buttons and the overlay depend on within one game. */
function statusFacts(scene: Scene): unknown[] {
  const { shown, own, watching, warning, best, isReady, isBegun, canUndo, offersLastGame } = scene;
  const statuses = [statusOf(shown), statusOf(own), isPaused(own)];
  return [...statuses, watching, warning, best?.isNew, isReady, isBegun, canUndo, offersLastGame];
}

/** The element's shadow DOM. It builds only what is shown, and touches only what has changed. */
export class View {
  readonly #playfield = new Playfield();
  readonly flash = this.#playfield.flash;
  readonly #overlay = new Overlay();
  readonly #status = fill(part("div", "status"), { dir: "auto" });
  readonly #error = fill(part("p", "error"), { role: "alert" });
  readonly board = fill(part("div", "board", this.#playfield.root, this.#overlay.root), {
    role: "application",
    tabindex: "0",
    "aria-describedby": "instructions",
  });
  /** Orca reads an application, and passes it keys, only if it is inside another. */
  readonly #around = html("div", { role: "application", class: "around" }, this.board);
  /** The board comes first, so that it is what `focus()` and Tab reach. */
  readonly frame = part("div", "frame", this.#around);
  /** How often, in ms of play, the clock on show changes. Null if none is shown. */
  clockStep: number | null = null;
  readonly #root: ShadowRoot;
  readonly #internals: ElementInternals;
  readonly #isNewFurniture = changeDetector();
  readonly #isNewStatus = changeDetector();
  /** What stands around the board. These exist from the first `draw` on. */
  #furniture: HTMLElement[] = [];
  #layout!: Layout;
  #panel!: Panel;
  #buttons!: Buttons;
  #drawn?: Scene;
  #isEngaged = false;
  /** The language that numbers are written in. */
  lang = "";

  constructor(root: ShadowRoot, internals: ElementInternals, ...speech: HTMLElement[]) {
    this.#root = root;
    this.#internals = internals;
    root.replaceChildren(part("div", "container", this.#error, this.frame, ...speech));
    const redraw = (): void => this.#drawn && this.draw(this.#drawn);
    new MutationObserver(redraw).observe(root.host, { attributeFilter: ["lang"] });
  }

  draw(scene: Scene): void {
    const { config, shown, watching } = scene;
    const { game } = shown.context;
    const drawn = this.#drawn;
    const lang = languageOf(this.#root.host);
    const focused = this.#root.activeElement;
    const isNew =
      config !== drawn?.config ||
      game.settings !== drawn.shown.context.game.settings ||
      lang !== this.lang;
    this.#drawn = scene;
    this.lang = lang;

    if (isNew) this.#arrange(scene);
    const hasNewStatus = this.#isNewStatus(statusFacts(scene));
    if (isNew || hasNewStatus) this.#drawStatus(scene);
    this.#playfield.draw(game, watching ? null : scene.outline);
    // A game at rest leaves no timer behind.
    if (!isPlaying(shown)) this.flash.end();
    this.#overlay.avoidPiece(scene);
    this.#panel.draw(scene);
    // A button that has gone would take the keys with it.
    if (focused && !focused.isConnected)
      queueMicrotask(() => this.board.focus({ preventScroll: true }));
  }

  /** Whether a tap has given the game the touches on its board, so that they no longer scroll. */
  setEngaged(isEngaged: boolean): void {
    this.#isEngaged = isEngaged;
    this.frame.classList.toggle("engaged", isEngaged);
  }

  /** Fits the frame to a new game, or to new attributes or texts. */
  #arrange(scene: Scene): void {
    const { config, best } = scene;
    const { strings, keys, allowUndo, errors } = config;
    const { game } = scene.shown.context;
    const layout = (this.#layout = layoutOf(game, config));
    const plan = JSON.stringify([layout, allowUndo, keys, game.settings.goal, best?.isOwnPace]);
    if (this.#isNewFurniture([plan, strings, this.lang])) this.#furnish(layout, scene);
    this.clockStep = layout.parts.includes("time") ? (isRace(game) ? 100 : 1000) : null;
    fill(this.board, { "aria-label": strings.name });
    setText(this.#error, errors.map((message) => format(strings.error, { message })).join("\n"));
  }

  #furnish(layout: Layout, scene: Scene): void {
    const { parts, rows } = layout;
    const { bar, pads } = (this.#buttons = new Buttons(layout, scene));
    this.#panel = new Panel(layout, scene, this.lang);
    const head = part("div", "head", parts.includes("status") && this.#status, bar);
    const regions = [this.#panel.root, part("div", "foot", ...pads), head];
    const filled = regions.filter((region) => region.firstChild);
    const isTeaching = scene.shown.context.game.settings.rules.name === "teaching";
    const rulers = present([isTeaching && createRulers(rows)]);
    for (const element of this.#furniture) element.remove();
    this.#furniture = [...filled, ...rulers];
    this.board.append(...rulers);
    this.frame.append(...filled);
    this.frame.style.setProperty("--rows", `${rows}`);
  }

  #drawStatus(scene: Scene): void {
    const { shown, watching, config } = scene;
    const classes = present([
      `frame ${this.#layout.classes}`,
      config.allowUndo && "undoable",
      config.patterns && "patterns",
      this.#isEngaged && "engaged",
      scene.isBegun && "begun",
      isPlaying(shown) && "moving",
      isPlaying(scene.own) && "playing",
      watching && "watching",
      leadsBack(scene) && "away",
    ]).join(" ");
    if (classes !== this.frame.className) this.frame.className = classes;
    setStates(this.#internals, present([statusOf(shown), watching && "watching"]));
    setText(this.#status, statusText(scene));
    this.#buttons.draw(scene, leadsBack(scene));
    this.#overlay.draw(scene, this.#layout, this.lang);
  }
}
