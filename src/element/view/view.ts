import { COLUMNS, VISIBLE_ROWS } from "../../engine/board.ts";
import { type Game, type Lock, lockedCount } from "../../engine/game.ts";
import { isPaused, isPlaying, statusOf } from "../../machine/state.ts";
import { fill, html, setText } from "../../shared/dom.ts";
import { languageOf } from "../../shared/language.ts";
import { format } from "../../shared/text.ts";
import type { Scene } from "../scene.ts";
import { isRace } from "../storage/best.ts";
import { usesTouch } from "./cards.ts";
import { type Controls, gameControls, replayControls } from "./controls.ts";
import { goalText } from "./goals.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { localeOf } from "./numbers.ts";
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

/** All that the status, the controls and the overlay depend on. */
function statusFacts(scene: Scene): unknown[] {
  const { shown, own, replay, best } = scene;
  return [
    scene.config,
    shown.context.game.settings,
    scene.watching,
    statusOf(shown),
    statusOf(own),
    isPaused(own),
    replay && JSON.stringify(replay),
    best?.isNew,
    lockedCount(own.context.game) > 0,
    scene.attention,
    scene.hands,
    scene.warning,
    scene.fault,
    scene.isReady,
    scene.canUndo,
    scene.games,
    scene.offersLastGame,
  ];
}

/** The lock that led from one moment of a game to the next, if one did. */
function lockBetween(before: Game | undefined, after: Game): Lock | null {
  const isSameGame = before?.settings === after.settings;
  return isSameGame && lockedCount(after) === lockedCount(before) + 1 ? after.table.lastLock : null;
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
  /** Orca reads an application, and passes it keys, only if it is inside another. */
  readonly #around = html("div", { role: "application", class: "around" }, this.board);
  /** The board comes first, so that it is what `focus()` and Tab reach. */
  readonly frame = part("div", "frame", this.#around);
  /** How often, in ms of play, the clock on show changes. Null if none is shown. */
  clockStep: number | null = null;
  /** The language that numbers and dates are written in. */
  lang = "en";
  readonly #root: ShadowRoot;
  readonly #internals: ElementInternals;
  readonly #mayHaveNewLayout = changeDetector();
  readonly #isNewLayout = changeDetector();
  readonly #isNewStatus = changeDetector();
  /** What stands around the board. These exist from the first `draw` on. */
  #regions: HTMLElement[] = [];
  #layout!: Layout;
  #panel!: Panel;
  #controls!: Controls;
  #drawn?: Scene;

  constructor(root: ShadowRoot, internals: ElementInternals, ...speech: HTMLElement[]) {
    this.#root = root;
    this.#internals = internals;
    const stage = html("div", { class: "stage" }, this.frame);
    root.replaceChildren(part("div", "container", this.#error, stage, ...speech));
    const redraw = (): void => this.#drawn && this.#drawSurroundings(this.#drawn);
    new MutationObserver(redraw).observe(root.host, { attributeFilter: ["lang"] });
  }

  draw(scene: Scene): void {
    const { game } = scene.shown.context;
    const before = this.#drawn?.shown.context.game;
    this.#drawn = scene;
    if (this.#isNewStatus(statusFacts(scene))) this.#drawSurroundings(scene);
    const lock = lockBetween(before, game);
    this.#playfield.draw(game, scene.watching ? null : scene.outline, lock);
    if (game.table.lastLock !== before?.table.lastLock) this.#overlay.nameFeat(lock, scene);
    this.#overlay.avoidPiece(scene);
    this.#panel.draw(scene);
  }

  /** What takes the focus of a control that has gone. Last Game may only have moved onto a card. */
  successorOf(gone: Element): HTMLElement {
    return this.board.querySelector(`button[class="${gone.className}"]`) ?? this.board;
  }

  /** Draws all that a move leaves alone. */
  #drawSurroundings(scene: Scene): void {
    const { config, shown, watching, replay } = scene;
    const lang = languageOf(this.#root.host);
    const facts = [config, shown.context.game.settings, lang, watching, replay?.hasControls];
    if (this.#mayHaveNewLayout(facts)) this.#arrange(scene, localeOf(lang));
    this.#drawStatus(scene);
  }

  /** Fits the frame to a new game or replay, or to new attributes or texts. */
  #arrange(scene: Scene, lang: string): void {
    const { config, best, watching } = scene;
    const { strings, keys } = config;
    const { game } = scene.shown.context;
    const layout = (this.#layout = layoutOf(scene));
    const goal = goalText(game, strings, lang);
    const plan = JSON.stringify([layout, keys, best?.isOwnPace]);
    this.lang = lang;
    if (this.#isNewLayout([plan, goal, strings, lang, watching])) this.#build(layout, goal, scene);
    this.clockStep = layout.parts.includes("time") ? (isRace(game) ? 100 : 1000) : null;
    fill(this.#around, { "aria-label": strings.name });
    fill(this.board, { "aria-label": strings.name });
  }

  #build(layout: Layout, goal: string, scene: Scene): void {
    const { parts, rows } = layout;
    const hasControls = scene.replay?.hasControls;
    this.#controls = hasControls ? replayControls(scene, this.lang) : gameControls(layout, scene);
    this.#panel = new Panel(layout, scene, this.lang);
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
    const rulers = present([isTeaching && createRulers(rows)]);
    for (const region of this.#regions) region.remove();
    this.#regions = [...regions, ...rulers];
    this.board.append(...rulers);
    this.frame.append(...regions);
    this.frame.style.setProperty("--rows", `${rows}`);
  }

  #drawStatus(scene: Scene): void {
    const { shown, own, watching, attention, config } = scene;
    const isByTouch = usesTouch(scene);
    const classes = present([
      `frame ${this.#layout.classes}`,
      config.patterns && "patterns",
      config.colours === "guides" && "guides",
      !isByTouch && "by-keys",
      isByTouch && attention === "present" && isPlaying(own) && "takes-touches",
      isPlaying(shown) && (watching || attention !== "away") && "moving",
      (isPlaying(own) || watching) && "busy",
      watching && "watching",
    ]).join(" ");
    if (classes !== this.frame.className) this.frame.className = classes;
    setStates(this.#internals, present([statusOf(shown), watching && "watching"]));
    setText(this.#status, statusText(scene));
    const errors = present([...config.errors, scene.fault]);
    const messages = errors.map((message) => format(config.strings.error, { message }));
    setText(this.#error, messages.join("\n"));
    this.#controls.draw(scene);
    this.#panel.draw(scene);
    this.#overlay.draw(scene, this.#layout, this.lang);
  }
}
