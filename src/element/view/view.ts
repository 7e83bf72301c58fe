import { COLUMNS, VISIBLE_ROWS } from "../../engine/board.ts";
import { lockedCount } from "../../engine/game.ts";
import { isPaused, isPlaying, statusOf } from "../../machine/state.ts";
import { fill, html, setText } from "../../shared/dom.ts";
import { languageOf } from "../../shared/language.ts";
import { format } from "../../shared/text.ts";
import type { Hooks } from "../feature.ts";
import type { Scene } from "../scene.ts";
import { type Card, cardFor } from "./cards.ts";
import { type Controls, gameControls } from "./controls.ts";
import { isRace } from "./figures.ts";
import { goalText } from "./goals.ts";
import { awaitsDrop, usesTouch } from "./hints.ts";
import { type Layout, layoutOf, type ViewContext } from "./layout.ts";
import { localeOf } from "./numbers.ts";
import { Overlay } from "./overlay.ts";
import { Panel } from "./panel.ts";
import { changeDetector, compact, part } from "./parts.ts";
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

/** The values that the layout depends on. */
function layoutInputs({ config, shown, screen, figures }: Scene): unknown[] {
  const labels = figures.map(({ label }) => label).join();
  return [config, shown.context.game.settings, screen?.label, screen?.hasControls, labels];
}

/** The values that the status, the controls and the card depend on. */
function statusInputs(scene: Scene): unknown[] {
  const { shown, own } = scene;
  return [
    ...layoutInputs(scene),
    statusOf(shown),
    statusOf(own),
    isPaused(own),
    lockedCount(own.context.game) > 0,
    awaitsDrop(scene),
    scene.outline === null,
    scene.presence,
    scene.isFull,
    scene.fault,
    scene.isReady,
    scene.canUndo,
    ...scene.redrawOn,
  ];
}

/** The element's shadow DOM. It builds only what is shown, and touches only what has changed. */
export class View {
  readonly #playfield = new Playfield();
  readonly #overlay = new Overlay();
  readonly #status = fill(part("div", "status"), { dir: "auto" });
  readonly #error = fill(part("p", "error"), { role: "alert" });
  readonly board = fill(part("div", "board", this.#playfield.root, this.#overlay.root), {
    role: "application",
    tabindex: "0",
    "aria-describedby": "instructions",
  });
  /** The Orca screen reader passes keys to an `application` only if it is inside another one. */
  readonly #boardWrapper = html("div", { role: "application", class: "around" }, this.board);
  /** The board comes first, so that it is what `focus()` and Tab reach. */
  readonly frame = part("div", "frame", this.#boardWrapper);
  /** How often, in ms of play, the time in the panel changes. Null if none is shown. */
  clockStep: number | null = null;
  /** The language that numbers and dates are written in. */
  lang = "en";
  readonly #root: ShadowRoot;
  readonly #features: readonly Hooks[];
  readonly #internals: ElementInternals;
  readonly #mayHaveNewLayout = changeDetector();
  readonly #isNewLayout = changeDetector();
  readonly #isNewStatus = changeDetector();
  /** The elements around the board. These four fields are set by the first `draw`. */
  #regions: HTMLElement[] = [];
  #layout!: Layout;
  #panel!: Panel;
  #controls!: Controls;
  #drawn?: Scene;

  constructor(root: ShadowRoot, features: readonly Hooks[], ...speech: HTMLElement[]) {
    this.#root = root;
    this.#features = features;
    this.#internals = (root.host as HTMLElement).attachInternals();
    const stage = html("div", { class: "stage" }, this.frame);
    root.replaceChildren(
      html("div", { class: "sizer" }),
      part("div", "container", this.#error, stage, ...speech),
    );
    const redraw = (): void => this.#drawn && this.#drawSurroundings(this.#drawn);
    new MutationObserver(redraw).observe(root.host, { attributeFilter: ["lang"] });
  }

  draw(scene: Scene): void {
    const { game } = scene.shown.context;
    const before = this.#drawn?.shown.context.game;
    this.#drawn = scene;
    if (this.#isNewStatus(statusInputs(scene))) this.#drawSurroundings(scene);
    this.#playfield.draw(scene, this.lang);
    if (game.table.result && game.settings === before?.settings && !before.table.result)
      this.#overlay.fadeIn();
    this.#panel.draw(scene);
  }

  /** Where focus goes when a redraw removes its control: to the same new button, or else the board. */
  successorOf(gone: Element): HTMLElement {
    return this.board.querySelector(`button[class="${gone.className}"]`) ?? this.board;
  }

  /** Draws what doesn't change at every move: the layout, the status, the buttons and the card. */
  #drawSurroundings(scene: Scene): void {
    const lang = languageOf(this.#root.host);
    const inputs = [lang, ...layoutInputs(scene)];
    if (this.#mayHaveNewLayout(inputs)) this.#updateLayout(scene, localeOf(lang));
    this.#drawStatus(scene);
  }

  /** Fits the frame to a new game or screen, or to new attributes or texts. */
  #updateLayout(scene: Scene, lang: string): void {
    const { config, screen } = scene;
    const { strings, keys } = config;
    const { game } = scene.shown.context;
    const layout = (this.#layout = layoutOf(scene));
    const goal = goalText(game, strings, lang);
    const layoutJson = JSON.stringify([layout, keys, screen]);
    this.lang = lang;
    if (this.#isNewLayout([layoutJson, goal, strings, lang]))
      this.#build({ scene, layout, lang }, goal);
    this.clockStep = layout.parts.includes("time") ? (isRace(game) ? 100 : 1000) : null;
    fill(this.#boardWrapper, { "aria-label": strings.name });
    fill(this.board, { "aria-label": strings.name });
  }

  /** Replaces the elements around the board with new ones for this layout. */
  #build(context: ViewContext, goal: string): void {
    const { scene, layout } = context;
    const { parts, rows } = layout;
    const [featureControls] = this.#features.flatMap((each) => each.controls?.(context) ?? []);
    this.#controls = featureControls ?? gameControls(context);
    this.#panel = new Panel(context);
    const caption = part(
      "div",
      "caption",
      parts.includes("status") && this.#status,
      parts.includes("goal") && part("p", "goal", goal),
    );
    const regions = [
      this.#panel.root,
      part("div", "foot", ...this.#controls.foot),
      part("div", "head", caption.hasChildNodes() && caption, this.#controls.bar),
    ].filter((region) => region.hasChildNodes());
    const isTeaching = scene.shown.context.game.settings.rules.name === "teaching";
    const rulers = compact([isTeaching && createRulers(rows)]);
    for (const region of this.#regions) region.remove();
    this.#regions = [...regions, ...rulers];
    this.board.append(...rulers);
    this.frame.append(...regions);
    this.frame.style.setProperty("--rows", `${rows}`);
  }

  /** Updates the classes, the custom states, the status, the errors, the buttons and the card. */
  #drawStatus(scene: Scene): void {
    const { shown, own, screen, presence, config } = scene;
    const isByTouch = usesTouch(scene);
    const classes = compact([
      `frame ${this.#layout.classes}`,
      config.patterns && "patterns",
      config.colours === "guides" && "guides",
      !isByTouch && "by-keys",
      isByTouch && presence.isPresent && isPlaying(own) && "takes-touches",
      isPlaying(shown) && (screen || presence.hasFocus) && "moving",
      (isPlaying(own) || screen) && "busy",
      screen && "watching",
    ]).join(" ");
    if (classes !== this.frame.className) this.frame.className = classes;
    setStates(this.#internals, [statusOf(shown), ...scene.states]);
    setText(this.#status, statusText(scene));
    const errors = compact([...config.errors, scene.fault]);
    const messages = errors.map((message) => format(config.strings.error, { message }));
    setText(this.#error, messages.join("\n"));
    this.#controls.draw(scene);
    this.#panel.draw(scene);
    const context = { scene, layout: this.#layout, lang: this.lang };
    const extend = (card: Card): Card =>
      this.#features.reduce((soFar, feature) => feature.card?.(soFar, context) ?? soFar, card);
    this.#overlay.draw(cardFor(context, extend));
  }
}
