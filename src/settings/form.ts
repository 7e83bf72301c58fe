// What the settings panel holds.
import type { Options } from "../element/config/options.ts";
import { isFixed, PACE, type Settings } from "../element/config/settings.ts";
import type { FallingBlocks } from "../element/element.ts";
import { DEFAULT_DELAYS } from "../engine/rules.ts";
import { html, listen, setText } from "../shared/dom.ts";
import { checkbox, type Field, group, numberField, text } from "./fields.ts";
import { type KeyBindings, keyFields } from "./key-fields.ts";
import type { TextName } from "./strings.ts";

const DELAYS = ["das", "arr", "sdr", "clearDelay"] as const;
const NO_SETTINGS: Required<Settings> = {
  keys: null,
  das: null,
  arr: null,
  sdr: null,
  clearDelay: null,
  gravity: null,
  previews: null,
  patterns: null,
};

/** What the form shows and changes. */
export interface FormModel {
  readonly game: FallingBlocks;
  readonly keys: KeyBindings;
  /** What the page asks for, without the player's settings. */
  page(): Options;
  problem(): "damaged" | "notSaved" | null;
  change(settings: Settings): void;
}

/** Why the game or the storage doesn't have what the fields show, and what follows from them. */
function notesOf({ game, page, problem }: FormModel): TextName[] {
  const played = { gravity: null, ...DEFAULT_DELAYS, ...game.recording.setup };
  const asked = { gravity: null, ...DEFAULT_DELAYS, ...page().setup };
  const isWaiting = [...DELAYS, ...PACE].some((name) => game[name] !== played[name]);
  const hasOwnBest = game.storageKey !== null && PACE.some((name) => game[name] !== asked[name]);
  const notes: (TextName | false | null)[] = [
    isWaiting && "settings.waits",
    hasOwnBest && "settings.ownBest",
    isFixed("gravity", page()) && "settings.fixedGravity",
    isFixed("clearDelay", page()) && "settings.fixedClearDelay",
    problem() && `settings.${problem()!}`,
  ];
  return notes.filter((note) => typeof note === "string");
}

export function createForm(model: FormModel): Field[] {
  const { game, page, change } = model;
  const hint = (name: TextName): Field => text(html("p", { class: "hint" }), name);
  const delay = (name: (typeof DELAYS)[number]): Field =>
    numberField(
      {
        name,
        label: `settings.${name}`,
        get: () => game[name],
        set: (ms) => change({ [name]: ms }),
        isDisabled: () => name === "clearDelay" && isFixed(name, page()),
      },
      0,
      5000,
    );

  const previews = numberField(
    {
      name: "previews",
      label: "settings.previews",
      get: () => game.previews,
      set: (count) => change({ previews: count }),
    },
    0,
    5,
  );
  const patterns = checkbox({
    name: "patterns",
    label: "settings.patterns",
    get: () => game.patterns,
    set: (isOn) => change({ patterns: isOn }),
  });
  const gravity = numberField(
    {
      name: "gravity",
      label: "settings.gravity",
      get: () => (game.gravity === "off" ? null : game.gravity),
      set: (ms) => change({ gravity: ms }),
      isDisabled: () => game.settings.gravity === "off" || isFixed("gravity", page()),
    },
    1,
    60_000,
  );
  const gravityOff = checkbox({
    name: "gravity-off",
    label: "settings.gravityOff",
    get: () => game.gravity === "off",
    set: (isOn) => change({ gravity: isOn ? "off" : null }),
    isDisabled: () => isFixed("gravity", page()),
  });
  const status = html("p", { class: "status", role: "status" });
  const defaults = html("button", { type: "button" });
  listen(defaults, { click: () => change(NO_SETTINGS) });

  return [
    group("settings.display", previews, patterns),
    group("settings.speed", gravity, gravityOff, delay("clearDelay")),
    group(
      "settings.heldKeys",
      hint("settings.heldKeysHint"),
      delay("das"),
      delay("arr"),
      delay("sdr"),
    ),
    {
      root: status,
      draw: (strings) =>
        setText(
          status,
          notesOf(model)
            .map((name) => strings[name])
            .join(" "),
        ),
    },
    group("settings.keys", hint("settings.keysHint"), keyFields(model.keys)),
    text(defaults, "settings.defaults"),
  ];
}
