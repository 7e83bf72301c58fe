// The list of games. It is a modal `<dialog>`, because twenty rows don't fit on a small board.
// The browser then keeps focus inside it, and closes it at Esc.
import type { Core } from "../../element/feature.ts";
import { createButton } from "../../element/view/buttons.ts";
import { localeOf } from "../../element/view/numbers.ts";
import { fill, focusInPlace, html, listen } from "../../shared/dom.ts";
import { languageOf } from "../../shared/language.ts";
import type { Entry } from "./list.ts";
import { type Row, rowsOf } from "./rows.ts";
import type { SavedGames } from "./saved-games.ts";

/** The events that the page must not take for its own. Its Esc may close a dialog around the game. */
const PRIVATE_EVENTS = ["keydown", "keyup", "click"];

export class GamesDialog {
  readonly #host: HTMLElement;
  readonly #core: Core;
  readonly #saved: SavedGames;
  /** It is in the DOM only while it is open. */
  #dialog?: HTMLDialogElement;

  constructor(host: HTMLElement, core: Core, saved: SavedGames) {
    this.#host = host;
    this.#core = core;
    this.#saved = saved;
  }

  open(): void {
    if (this.#dialog) return;
    const { game } = this.#core;
    // An explicit pause, so that the game doesn't run on by itself when the list closes.
    if (game.isBegun && !game.driver.isReady) this.#core.input("pause");
    const dialog = (this.#dialog = this.#createDialog());
    for (const type of PRIVATE_EVENTS)
      dialog.addEventListener(type, (event) => event.stopPropagation());
    listen(dialog, { close: () => dialog === this.#dialog && this.close() });
    this.#host.shadowRoot!.querySelector(".container")!.append(dialog);
    dialog.showModal();
  }

  close(): void {
    const dialog = this.#dialog;
    if (!dialog) return;
    this.#dialog = undefined;
    dialog.close();
    dialog.remove();
    // The browser gives focus back to the Games button, unless a redraw has replaced that.
    if (!this.#host.shadowRoot!.activeElement) focusInPlace(this.#host);
  }

  #createDialog(): HTMLDialogElement {
    const { config } = this.#core;
    const { strings } = config;
    const { current } = this.#saved;
    // The game on the board is listed too: it may be the best.
    current.save();
    current.data.refresh();
    const entries = current.data.list.entries.filter(({ game }) => game.isWorthKeeping);
    const rows = rowsOf(entries, config, localeOf(languageOf(this.#host)));
    const isStored = current.data.isPersistent && !current.data.isFailing;
    return html(
      "dialog",
      { class: "games", part: "games-list", "aria-label": strings.games },
      html(
        "header",
        {},
        html("h2", {}, strings.games),
        this.#createButton("closeGames", strings.closeGames),
        html("p", {}, isStored ? strings.gamesKept : strings.gamesKeptForNow),
      ),
      html("ul", {}, ...rows.map((row, index) => this.#createRow(row, `game-${index}`))),
    );
  }

  #createRow({ entry, headline, badge, details, date }: Row, id: string): HTMLElement {
    const { strings } = this.#core.config;
    const isOnBoard = entry.name === this.#saved.current.entry?.name;
    const text = html(
      "div",
      { id },
      html("p", {}, html("b", {}, headline), " ", badge ? html("strong", {}, badge) : ""),
      html("p", {}, details),
      html("p", {}, date),
    );
    const watch = this.#createButton("watchGame", strings.watch, () => this.#watch(entry));
    const open = isOnBoard
      ? html("em", {}, strings.currentGame)
      : this.#createButton("openGame", strings.openGame, () =>
          this.#saved.restoreNamed(entry.name),
        );
    // Every row's buttons have the same names, so each is described by its row.
    const actions = [watch, open].map((each) => fill(each, { "aria-describedby": id }));
    return html("li", {}, text, ...actions);
  }

  /** A button that closes the list, and then acts. */
  #createButton(name: string, label: string, act?: () => void): HTMLElement {
    const button = createButton(name, name, label);
    listen(button, {
      click: ({ detail }) => {
        // This is the rest of a double click on Games, which wasn't aimed at this button.
        if (detail > 1) return;
        this.close();
        act?.();
      },
    });
    return button;
  }

  #watch(entry: Entry): void {
    const recording = this.#saved.recordingOf(entry);
    if (recording) void this.#core.members.watch?.(recording, { controls: true });
  }
}
