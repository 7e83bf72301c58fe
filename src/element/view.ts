import { COLUMNS, VISIBLE_ROWS } from "../engine/board.ts";
import { type Game, lockedCount } from "../engine/game.ts";
import type { Context } from "../machine/context.ts";
import { isPlaying, type Snapshot, type Status, statusOf } from "../machine/state.ts";
import { Buttons, isOffered } from "./buttons.ts";
import { element, setAttributes, setText } from "./dom.ts";
import { figuresOf, goalText, verdictOf } from "./figures.ts";
import { type Command, labelsOf } from "./keys.ts";
import { Panel } from "./panel.ts";
import type { Preferences } from "./preferences.ts";
import { firstColumn } from "./speech.ts";
import { format, type Strings } from "./strings.ts";
import { Well } from "./well.ts";

const numbers = (count: number): string[] =>
  Array.from({ length: count }, (_, number) => `${number}`);

/** The element's shadow DOM. It compares each snapshot with the last, and touches only what differs. */
export class View {
  readonly #well = new Well();
  readonly #panel = new Panel();
  readonly #buttons = new Buttons();
  readonly #status = element("div", "status");
  readonly #goal = element("p", "goal");
  readonly #rules = element("p", "rules");
  readonly #hint = element("p", "hint");
  readonly #message = element("p", "message");
  readonly #error = setAttributes(element("p", "error"), { role: "alert" });
  readonly #instructions = setAttributes(element("p"), { id: "instructions", hidden: "" });
  readonly #rulers = setAttributes(element("div", "rulers"), { "aria-hidden": "true" });
  readonly #speech = new Text();
  readonly #overlay = element("div", "overlay", this.#message, this.#hint);
  readonly board = setAttributes(
    element("div", "board", this.#well.root, this.#rulers, this.#overlay),
    {
      role: "application",
      tabindex: "0",
      "aria-describedby": "instructions",
    },
  );
  /** The board comes first, so that it is what `focus()` and Tab reach. */
  readonly frame = element(
    "div",
    "frame",
    this.board,
    this.#status,
    element("div", "panel", this.#goal, ...this.#panel.parts, this.#rules),
    ...this.#buttons.pads,
    this.#buttons.bar,
    this.#instructions,
  );
  readonly #states: CustomStateSet;
  #drawn?: {
    preferences: Preferences;
    game: Game;
    status: Status;
    isPreview: boolean;
    second: number;
    best: unknown;
  };

  constructor(root: ShadowRoot, states: CustomStateSet) {
    this.#states = states;
    const announcer = setAttributes(element("p", "announcer", this.#speech), {
      "aria-live": "polite",
      "aria-atomic": "true",
    });
    root.replaceChildren(element("div", "container", this.#error, this.frame, announcer));
  }

  /** A preview is a moment to look at, so nothing covers its board. The buttons still belong to the real game. */
  draw(
    real: Snapshot,
    preferences: Preferences,
    best: number | null | undefined,
    preview: Snapshot | null,
  ): void {
    const [snapshot, isPreview] = [preview ?? real, preview !== null];
    const { context } = snapshot;
    const { game } = context;
    const status = statusOf(snapshot);
    const drawn = this.#drawn;
    const isNew =
      preferences !== drawn?.preferences ||
      game.settings !== drawn.game.settings ||
      isPreview !== drawn.isPreview;
    const hasNewTable = isNew || game.table !== drawn.game.table;
    const second = Math.floor(context.now / 1000);
    this.#drawn = { preferences, game, status, isPreview, second, best };

    if (isNew) this.#drawLabels(game, preferences, isPreview);
    if (isNew || game !== drawn.game) this.#well.draw(game);
    if (hasNewTable) this.#panel.drawBoxes(game, preferences.config.previews, preferences.strings);
    if (!isNew && lockedCount(game) > lockedCount(drawn.game))
      this.#well.flash(game.table.lastLock!);
    if (hasNewTable || status !== drawn.status)
      this.#drawStatus(status, isPlaying(snapshot), context, preferences);
    if (hasNewTable || status !== drawn.status || isPreview)
      this.#buttons.drawAvailability(statusOf(real), real.context.game);
    if (
      hasNewTable ||
      game.score !== drawn.game.score ||
      best !== drawn.best ||
      (game.settings.goal && second !== drawn.second)
    ) {
      this.#panel.drawFigures(figuresOf(context, best), !isNew);
    }
  }

  /** Has a screen reader say this, even if it has just said the same. */
  say(text: string): void {
    this.#speech.data = text === this.#speech.data ? `${text}\u00a0` : text;
  }

  #drawLabels(
    game: Game,
    { config, keys, strings, errors }: Preferences,
    isPreview: boolean,
  ): void {
    const isTeaching = game.settings.rules.name === "teaching";
    const first = firstColumn(game);
    const commands = (Object.keys(keys) as Command[]).filter(
      (command) => keys[command][0] && isOffered(command, game, config.allowUndo),
    );
    const help = commands.map(
      (command) => `${strings[command]}: ${labelsOf(keys[command], strings).join(", ")}.`,
    );
    const ruler = (count: number): HTMLElement =>
      element("div", "", ...numbers(count).map((number) => element("span", "", number)));

    this.frame.classList.toggle("teaching", isTeaching);
    this.frame.classList.toggle("undoable", config.allowUndo);
    this.frame.classList.toggle("patterns", config.patterns);
    this.frame.classList.toggle("preview", isPreview);
    this.board.ariaLabel = strings.name;
    this.#rulers.replaceChildren(...(isTeaching ? [ruler(VISIBLE_ROWS), ruler(COLUMNS)] : []));
    this.#panel.drawLabels(strings);
    this.#buttons.drawLabels(game, config.allowUndo, keys, strings);
    setText(
      this.#instructions,
      [format(strings.instructions, { first, last: first + COLUMNS - 1 }), ...help].join(" "),
    );
    setText(this.#hint, strings.focusHint);
    setText(this.#goal, goalText(game, strings));
    setText(this.#rules, isTeaching ? strings.teachingRules : "");
    setText(this.#error, errors.map((message) => format(strings.error, { message })).join("\n"));
  }

  #drawStatus(
    status: Status,
    playing: boolean,
    context: Context,
    { keys, strings }: Preferences,
  ): void {
    if (!this.#states.has(status)) {
      this.#states.clear();
      this.#states.add(status);
    }
    this.frame.classList.toggle("playing", playing);
    setText(this.#status, strings[status as keyof Strings] ?? status);

    const hint = (text: string, command: Command): string =>
      format(text, { key: labelsOf(keys[command], strings)[0] ?? "–" });
    const paused = status === "paused" ? [strings.paused, hint(strings.pausedHint, "pause")] : [];
    const lines =
      status === "gameOver"
        ? [...verdictOf(context, strings), hint(strings.retryHint, "reset")]
        : paused;
    this.#message.replaceChildren(...lines.map((line) => element("span", "", line)));
  }
}
