// Connects the form, the stored settings and a game.
import type { FallingBlocks, Settings } from "../element/index.ts";
import { canDraw, type CleanUp, html, listen } from "../shared/dom.ts";
import { languageOf } from "../shared/language.ts";
import { adoptStyles } from "../shared/styles.ts";
import { Refusal } from "../shared/validation.ts";
import { createFields } from "./form.ts";
import css from "./panel.css";
import { SETTINGS_NAME, StoredSettings } from "./stored.ts";
import { ENGLISH } from "./strings.ts";

/** All of a page's panels share these, so a change that storage refused still lasts for the visit. */
let pageSettings: StoredSettings | undefined;
/** The `apply` of each panel on the page. A change in one reaches them all. */
const appliers = new Set<() => void>();

/** Gives the game what was remembered, and draws its panel in `root`. Returns the clean-up. */
export function addPanel(game: FallingBlocks, root: ShadowRoot): CleanUp {
  // The game's own class checks the settings, so that this bundle needn't contain it.
  const Game = game.constructor as typeof FallingBlocks;
  if (!Game.check) throw new Refusal("game", game, "from the same release as its settings panel");
  const stored = (pageSettings ??= new StoredSettings((settings) => Game.check({}, { settings })));
  const fields = canDraw() ? createFields({ game, stored, change }) : [];
  const form = html("form", {}, ...fields.map((field) => field.root));

  function draw(): void {
    const strings = { ...ENGLISH, ...game.strings };
    form.lang = languageOf(game);
    for (const field of fields) field.draw(strings);
  }

  function apply(): void {
    stored.refresh();
    const isNews = JSON.stringify(game.settings) !== JSON.stringify(stored.settings);
    if (isNews) game.settings = stored.settings;
    draw();
  }

  function change(settings: Settings): void {
    stored.change(settings);
    for (const each of appliers) each();
  }

  /** A dialog's Done doesn't close over a value that was refused. */
  function holdDialog(event: SubmitEvent): void {
    const refused = form.querySelector<HTMLElement>("input:invalid");
    if (!refused || (event.submitter as HTMLButtonElement | null)?.formNoValidate) return;
    event.preventDefault();
    refused.focus();
  }

  root.append(form);
  if (canDraw()) adoptStyles(root, css);
  appliers.add(apply);
  apply();

  const dialog = root.host.closest("dialog");
  const cleanUps = [
    listen(game, { "game-start": apply, "config-change": draw }),
    listen(window, { storage: ({ key }) => key === SETTINGS_NAME && apply() }),
    listen(form, { focusin: apply }),
    dialog && listen(dialog, { submit: holdDialog, close: () => form.reset() }),
  ];
  return () => {
    for (const cleanUp of cleanUps) cleanUp?.();
    appliers.delete(apply);
  };
}

/**
 * Adds the settings panel for a game to `container`, and gives the game what was remembered.
 * Returns its clean-up, which leaves the game as it is.
 */
export function mountSettings(game: FallingBlocks, container: Element): CleanUp {
  if (!game?.keys) throw new Refusal("game", game, "a <falling-blocks> that is defined");
  if (!container?.append) throw new Refusal("container", container, "an element");
  const host = html("div", { class: "falling-blocks-settings" });
  container.append(host);
  const cleanUp = addPanel(game, host.attachShadow({ mode: "open" }));
  return () => {
    cleanUp();
    host.remove();
  };
}
