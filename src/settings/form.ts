// What the settings panel holds.
import type { FallingBlocks, Settings } from "../element/index.ts";
import { isChallenge } from "../engine/game.ts";
import { DEFAULT_DELAYS } from "../engine/rules.ts";
import { html, listen, setText } from "../shared/dom.ts";
import { checkbox, type Field, group, numberField, type Range, text } from "./fields.ts";
import { keyFields } from "./key-fields.ts";
import type { StoredSettings } from "./stored.ts";
import type { PanelStrings, TextName } from "./strings.ts";

/** The timing that makes a game easier or harder, and not just more comfortable. */
const PACE = ["gravity", "clearDelay"] as const;
const TIMING = [...PACE, "das", "arr", "sdr"] as const;
const DEFAULT_TIMING = { gravity: null, ...DEFAULT_DELAYS };

/** What the form shows and changes. Null returns a setting to the page's own. */
export interface FormModel {
  readonly game: FallingBlocks;
  readonly stored: StoredSettings;
  change(settings: Settings): void;
}

/** Whether the page's challenge names this part of its pace, which then holds for every player. */
function isFixed({ setup }: FallingBlocks, name: (typeof PACE)[number]): boolean {
  return isChallenge(setup) && setup[name] !== undefined;
}

/** Why the game or the storage doesn't have what the fields show, and what follows from them. */
function notesOf({ game, stored }: FormModel, strings: PanelStrings): string {
  const played = { ...DEFAULT_TIMING, ...game.recording.setup };
  const asked = { ...DEFAULT_TIMING, ...game.setup };
  const hasOwnPace = PACE.some((name) => game[name] !== asked[name]);
  const notes = [
    TIMING.some((name) => game[name] !== played[name]) && strings["settings.waits"],
    hasOwnPace && game.storageKey !== null && strings["settings.ownBest"],
    isFixed(game, "gravity") && strings["settings.fixedGravity"],
    isFixed(game, "clearDelay") && strings["settings.fixedClearDelay"],
    stored.problem && strings[`settings.${stored.problem}`],
  ];
  return notes.filter(Boolean).join(" ");
}

export function createFields(model: FormModel): Field[] {
  const { game, stored, change } = model;
  const hint = (name: TextName): Field => text(html("p", { class: "hint" }), name);
  const number = (
    name: "previews" | (typeof TIMING)[number],
    range: Range,
    isDisabled?: () => boolean,
  ): Field =>
    numberField(range, {
      name,
      get: () => (game[name] === "off" ? null : game[name]),
      set: (value) => change({ [name]: value }),
      isDisabled,
    });

  const previews = number("previews", [0, 5]);
  const patterns = checkbox({
    name: "patterns",
    get: () => game.patterns,
    set: (isOn) => change({ patterns: isOn }),
  });
  const colours = checkbox({
    name: "colours",
    get: () => game.settings.colours === "guides",
    set: (isOn) => change({ colours: isOn ? "guides" : null }),
  });
  const gravity = number(
    "gravity",
    [1, 60_000],
    () => game.settings.gravity === "off" || isFixed(game, "gravity"),
  );
  const gravityOff = checkbox({
    name: "gravityOff",
    get: () => game.gravity === "off",
    set: (isOn) => change({ gravity: isOn ? "off" : null }),
    isDisabled: () => isFixed(game, "gravity"),
  });
  const clearDelay = number("clearDelay", [0, 5000], () => isFixed(game, "clearDelay"));
  const repeats = (["das", "arr", "sdr"] as const).map((name) => number(name, [0, 5000]));
  const keys = keyFields(game, (keys) => change({ keys: { ...stored.settings.keys, ...keys } }));
  const status = html("p", { class: "status", role: "status" });
  const defaults = html("button", { type: "reset" });
  listen(defaults, {
    click: () =>
      change(Object.fromEntries(Object.keys(stored.settings).map((name) => [name, null]))),
  });

  return [
    group("settings.display", previews, patterns, colours),
    group("settings.speed", gravity, gravityOff, clearDelay),
    group("settings.heldKeys", hint("settings.heldKeysHint"), ...repeats),
    { root: status, draw: (strings) => setText(status, notesOf(model, strings)) },
    group("settings.keys", hint("settings.keysHint"), keys),
    text(defaults, "settings.defaults"),
  ];
}
