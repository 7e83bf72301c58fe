import { COLUMNS, VISIBLE_ROWS } from "../../engine/board.ts";
import { type Game, lockedCount } from "../../engine/game.ts";
import { isPlaying, statusOf } from "../../machine/state.ts";
import { Buttons } from "./buttons.ts";
import { fill, html, setText } from "../../shared/dom.ts";
import { part } from "./parts.ts";
import { figuresOf, goalText, verdictOf } from "./figures.ts";
import { type Command, labelsOf } from "../config/keys.ts";
import { Panel } from "./panel.ts";
import type { Config } from "../config/config.ts";
import type { Scene } from "../scene.ts";
import { format } from "../../shared/text.ts";
import { Playfield } from "./playfield.ts";

const numbers = (count: number): string[] =>
  Array.from({ length: count }, (_, number) => `${number}`);

/** The element's shadow DOM. It compares each snapshot with the last, and touches only what differs. */
export class View {
  readonly #well = new Playfield();
  readonly #panel = new Panel();
  readonly #buttons = new Buttons();
  readonly #status = part("div", "status");
  readonly #goal = part("p", "goal");
  readonly #rules = part("p", "rules");
  readonly #hint = part("p", "hint");
  readonly #message = part("p", "message");
  readonly #error = fill(part("p", "error"), { role: "alert" });
  readonly #rulers = fill(part("div", "rulers"), { "aria-hidden": "true" });
  readonly #warning = fill(part("p", "error warning"), { role: "status" });
  readonly #overlay = part("div", "overlay", this.#message, this.#hint, this.#buttons.offers);
  readonly board = fill(part("div", "board", this.#well.root, this.#rulers, this.#overlay), {
    role: "application",
    tabindex: "0",
    "aria-describedby": "instructions",
  });
  /** The board comes first, so that it is what `focus()` and Tab reach. */
  readonly frame = part(
    "div",
    "frame",
    this.board,
    this.#status,
    part("div", "panel", this.#goal, ...this.#panel.parts, this.#rules),
    ...this.#buttons.pads,
    this.#buttons.bar,
  );
  /** How often, in ms of play, the clock on show changes. Null if none is shown. */
  clockStep: number | null = null;
  readonly #states: CustomStateSet;
  #drawn?: Scene;

  constructor(root: ShadowRoot, internals: ElementInternals, ...speech: HTMLElement[]) {
    this.#states = internals.states;
    root.replaceChildren(
      part("div", "container", this.#error, this.#warning, this.frame, ...speech),
    );
  }

  draw(scene: Scene): void {
    const { config, shown, watching, best, warning } = scene;
    const { context } = shown;
    const { game } = context;
    const drawn = this.#drawn;
    const drawnGame = drawn?.shown.context.game;
    const isNew =
      config !== drawn?.config ||
      game.settings !== drawnGame?.settings ||
      watching !== drawn.watching;
    const hasNewTable = isNew || game.table !== drawnGame.table;
    const hasNewStatus =
      hasNewTable || statusOf(shown) !== statusOf(drawn.shown) || scene.isReady !== drawn.isReady;
    this.#drawn = scene;

    if (isNew) this.#drawLabels(game, config, watching !== null);
    if (isNew || game !== drawnGame) this.#well.draw(game);
    if (hasNewTable) this.#panel.drawBoxes(game, config.previews, config.strings);
    if (!isNew && lockedCount(game) > lockedCount(drawnGame))
      this.#well.flash(game.table.lastLock!);
    if (hasNewStatus) this.#drawStatus(scene);
    if (hasNewStatus || scene.offersLastGame !== drawn.offersLastGame)
      this.#buttons.drawAvailability(scene);
    const figures = figuresOf(context, best ? best.value : undefined);
    this.#panel.drawFigures(figures, !isNew);
    this.clockStep = figures.time === null ? null : 1000;
    setText(this.#warning, warning ? config.strings[warning] : "");
  }

  /** Whether a tap has given the game the touches on its board, so that they no longer scroll. */
  setEngaged(isEngaged: boolean): void {
    this.frame.classList.toggle("engaged", isEngaged);
  }

  #drawLabels(game: Game, config: Config, isPreview: boolean): void {
    const { strings, errors } = config;
    const isTeaching = game.settings.rules.name === "teaching";
    const ruler = (count: number): HTMLElement =>
      html("div", {}, ...numbers(count).map((number) => html("span", {}, number)));

    this.frame.classList.toggle("teaching", isTeaching);
    this.frame.classList.toggle("undoable", config.allowUndo);
    this.frame.classList.toggle("patterns", config.patterns);
    this.frame.classList.toggle("preview", isPreview);
    this.board.ariaLabel = strings.name;
    this.#rulers.replaceChildren(...(isTeaching ? [ruler(VISIBLE_ROWS), ruler(COLUMNS)] : []));
    this.#panel.drawLabels(strings);
    this.#buttons.drawLabels(game, config);
    setText(this.#hint, strings.focusHint);
    setText(this.#goal, goalText(game, strings));
    setText(this.#rules, isTeaching ? strings.teachingRules : "");
    setText(this.#error, errors.map((message) => format(strings.error, { message })).join("\n"));
  }

  #drawStatus({ shown, watching, isReady, config: { keys, strings } }: Scene): void {
    const { context } = shown;
    const status = statusOf(shown);
    this.#states.clear();
    this.#states.add(status);
    if (watching) this.#states.add("watching");
    this.frame.classList.toggle("playing", isPlaying(shown));
    const name = watching ?? (isReady && isPlaying(shown) ? "ready" : status);
    setText(this.#status, name === "spawning" ? "" : strings[name]);

    const hint = (text: string, command: Command): string =>
      format(text, { key: labelsOf(keys[command], strings)[0] ?? "–" });
    const paused = status === "paused" ? [strings.paused, hint(strings.pausedHint, "pause")] : [];
    const lines =
      status === "gameOver"
        ? [...verdictOf(context, strings), hint(strings.retryHint, "reset")]
        : paused;
    this.#message.replaceChildren(...lines.map((line) => html("span", {}, line)));
  }
}
