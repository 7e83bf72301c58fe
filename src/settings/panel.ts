import { readConfig } from "../element/config/config.ts";
import type { Keys } from "../element/config/keys.ts";
import type { Options } from "../element/config/options.ts";
import type { Settings } from "../element/config/settings.ts";
import type { FallingBlocks } from "../element/element.ts";
import { type CleanUp, html, listen } from "../shared/dom.ts";
import { adoptStyles } from "../shared/styles.ts";
import { Refusal } from "../shared/validation.ts";
import { createForm } from "./form.ts";
import { migrateGame } from "./migration.ts";
import css from "./panel.css";
import { SETTINGS_NAME, StoredSettings } from "./stored.ts";
import { ENGLISH } from "./strings.ts";

/** All of a page's panels share these, so a change that storage refused still lasts for the visit. */
let pageSettings: StoredSettings | undefined;

/**
 * Adds the settings panel for a game to `container`, and gives the game what was remembered.
 * Returns its clean-up, which leaves the game as it is.
 */
export function mountSettings(game: FallingBlocks, container: Element): CleanUp {
  if (!game?.keys) throw new Refusal("game", game, "a <falling-blocks> that is defined");
  if (!container?.append) throw new Refusal("container", container, "an element");
  const stored = (pageSettings ??= new StoredSettings(() => localStorage));
  const page = (): Options => readConfig(game, {}).page;
  const fields = createForm({
    game,
    page,
    change,
    problem: () => stored.problem,
    keys: {
      get: () => game.keys,
      set: (keys: Partial<Keys>) => change({ keys: { ...stored.item.settings.keys, ...keys } }),
    },
  });

  function draw(): void {
    const strings = { ...ENGLISH, ...game.strings };
    for (const field of fields) field.draw(strings);
  }

  /** Gives the game the stored settings, and with them any game that an earlier release saved. */
  function apply(): void {
    stored.refresh();
    const { savedUnder } = stored.item;
    const rest = savedUnder && migrateGame(stored.store, page(), savedUnder);
    if (rest) stored.change({}, rest);
    const isNews = JSON.stringify(game.settings) !== JSON.stringify(stored.item.settings);
    if (rest || isNews) game.settings = stored.item.settings;
    draw();
  }

  function change(settings: Settings): void {
    stored.change(settings);
    apply();
  }

  const panel = html("div", { class: "falling-blocks-settings" });
  const root = panel.attachShadow({ mode: "open" });
  root.append(...fields.map((field) => field.root));
  container.append(panel);
  adoptStyles(root, css);
  apply();

  // The game's texts and attributes may have changed while the panel was out of sight.
  const observer = new IntersectionObserver(draw);
  observer.observe(panel);
  const cleanUps = [
    listen(game, { "game-start": apply }),
    listen(window, { storage: ({ key }) => key === SETTINGS_NAME && apply() }),
    listen(panel, {
      focusin() {
        game.pause();
        apply();
      },
    }),
  ];
  return () => {
    for (const cleanUp of cleanUps) cleanUp();
    observer.disconnect();
    panel.remove();
  };
}
