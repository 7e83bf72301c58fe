import type { FallingBlocks, FallingBlocksEventMap } from "../element/index.ts";
import { DEFAULT_DELAYS } from "../engine/rules.ts";
import { make } from "./dom.ts";
import { keyFields } from "./key-fields.ts";
import css from "./panel.css";
import { type Settings, Store } from "./settings.ts";
import { Tuner } from "./tuner.ts";

const DELAYS = [
  ["das", "First repeat (DAS)"],
  ["arr", "Sideways repeat (ARR)"],
  ["sdr", "Down repeat (SDR)"],
] as const;
const DEFAULTS: Settings = {
  keys: null,
  das: null,
  arr: null,
  sdr: null,
  previews: null,
  patterns: null,
  gravity: null,
};

const row = (text: string, input: HTMLElement): HTMLElement =>
  make("label", { className: "row" }, make("span", {}, text), input);
const hint = (text: string): HTMLElement => make("p", { className: "hint" }, text);
const group = (name: string, ...parts: HTMLElement[]): HTMLElement =>
  make("fieldset", {}, make("legend", {}, name), ...parts);

/** An empty field means the page's own value. A bad one gets the browser's message, and changes nothing. */
function numberField(
  name: keyof Settings,
  min: number,
  max: number,
  change: (settings: Settings) => void,
): HTMLInputElement {
  const input = make("input", {
    type: "number",
    name,
    min: `${min}`,
    max: `${max}`,
    placeholder: "auto",
  });
  input.onchange = () =>
    input.reportValidity() && change({ [name]: input.value ? input.valueAsNumber : null });
  return input;
}

function checkbox(name: string, onChange: (isOn: boolean) => void): HTMLInputElement {
  const input = make("input", { type: "checkbox", name, onchange: () => onChange(input.checked) });
  return input;
}

/** Why the game or the storage doesn't have what the fields show. */
function statusText(game: FallingBlocks, tuner: Tuner, store: Store): string {
  const { setup } = game.recording;
  const delayWaits = DELAYS.some(([name]) => game[name] !== (setup[name] ?? DEFAULT_DELAYS[name]));
  const notes = [
    (delayWaits || tuner.gravity !== (setup.gravity ?? null)) &&
      "This game keeps its timing. Yours starts with the next one.",
    tuner.isGravityFixed && "This challenge sets its own gravity.",
    store.fault && `Changes last for this visit only. ${store.fault}`,
  ];
  return notes.filter(Boolean).join(" ");
}

function styledHost(...children: HTMLElement[]): HTMLElement {
  const host = make("div", { className: "falling-blocks-settings" });
  const root = host.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [sheet];
  root.append(...children);
  return host;
}

/**
 * Adds the settings panel for a game to `container`, and gives the game what was remembered. Call it before any `load()`.
 * Returns its clean-up, which leaves the game as it is.
 */
export function mountSettings(game: FallingBlocks, container: Element): () => void {
  const store = new Store(Object.keys(game.keys));
  const tuner = new Tuner(game, store);
  const previews = numberField("previews", 0, 5, change);
  const patterns = checkbox("patterns", (isOn) => change({ patterns: isOn }));
  const gravity = numberField("gravity", 1, 60_000, change);
  const gravityOff = checkbox("gravity-off", (isOn) => change({ gravity: isOn ? "off" : null }));
  const delays = DELAYS.map(([name, text]) => ({
    name,
    text,
    input: numberField(name, 0, 5000, change),
  }));
  const status = make("p", { className: "status", role: "status" });
  const keys = keyFields(game, (rebound) => change({ keys: rebound }));
  const host = styledHost(
    group("Display", row("Next pieces", previews), row("Patterns on pieces", patterns)),
    group(
      "Gravity",
      row("Milliseconds a row", gravity),
      row("Off: pieces wait for you", gravityOff),
    ),
    group(
      "Held keys",
      hint("In ms. A repeat of 0 goes all the way."),
      ...delays.map(({ text, input }) => row(text, input)),
    ),
    status,
    group(
      "Keys",
      hint("Select a box and press a key. Backspace empties it."),
      make("div", { className: "keys" }, ...keys.rows),
    ),
    make("button", { type: "button", onclick: () => change(DEFAULTS) }, "Restore defaults"),
  );

  function draw(): void {
    previews.value = `${game.previews}`;
    patterns.checked = game.patterns;
    gravity.value = typeof tuner.gravity === "number" ? `${tuner.gravity}` : "";
    gravityOff.checked = tuner.gravity === "off";
    gravityOff.disabled = tuner.isGravityFixed;
    gravity.disabled = gravityOff.checked || gravityOff.disabled;
    for (const { name, input } of delays) input.value = `${game[name]}`;
    status.textContent = statusText(game, tuner, store);
    keys.draw();
  }

  function change(settings: Settings): void {
    store.change(settings);
    tuner.apply();
    // A game that nobody had played may have been started anew.
    game.pause();
    draw();
  }

  function onStart({ detail: { reason } }: FallingBlocksEventMap["game-start"]): void {
    if (reason !== "undo") tuner.isLoaded = reason === "load";
    tuner.apply();
    draw();
  }

  host.addEventListener("focusin", () => game.pause());
  game.addEventListener("game-start", onStart);
  tuner.apply();
  draw();
  container.append(host);
  return () => {
    game.removeEventListener("game-start", onStart);
    host.remove();
  };
}
