import type { FallingBlocks } from "../element/index.ts";
import { DEFAULT_DELAYS } from "../engine/index.ts";
import { make } from "./dom.ts";
import { keyFields } from "./key-fields.ts";
import css from "./panel.css";
import { type Settings, Store } from "./settings.ts";
import { Tuner } from "./tuner.ts";

const DELAYS = { das: "Delay before repeating (DAS)", arr: "Sideways repeat (ARR)", sdr: "Down repeat (SDR)" };
const DEFAULTS: Settings = { keys: null, das: null, arr: null, sdr: null, previews: null, patterns: null, gravity: null };

const row = (text: string, input: HTMLElement): HTMLElement => make("label", { className: "row" }, make("span", {}, text), input);
const hint = (text: string): HTMLElement => make("p", { className: "hint" }, text);
const group = (name: string, ...children: HTMLElement[]): HTMLElement => make("fieldset", {}, make("legend", {}, name), ...children);

/**
 * Adds the settings panel for a game to `container`, and gives the game what was remembered. Call it as the page starts.
 * Returns its clean-up, which leaves the game as it is.
 */
export function mountSettings(game: FallingBlocks, container: Element): () => void {
  const store = new Store(Object.keys(game.keys));
  const tuner = new Tuner(game, store);
  const status = make("p", { className: "status", role: "status" });
  const keys = keyFields(game, (rebound) => change({ keys: rebound }));

  const numberField = (name: string, min: number, max: number, placeholder = ""): HTMLInputElement => {
    const input = make("input", { type: "number", name, min: `${min}`, max: `${max}`, placeholder });
    input.onchange = () => input.reportValidity() && change({ [name]: input.value ? input.valueAsNumber : null });
    return input;
  };
  const checkbox = (name: string, changeFor: (isOn: boolean) => Settings): HTMLInputElement => {
    const input = make("input", { type: "checkbox", name, onchange: () => change(changeFor(input.checked)) });
    return input;
  };
  const delays = Object.entries(DELAYS).map(([name, text]) => [numberField(name, 0, 5000), text] as const);
  const previews = numberField("previews", 0, 5);
  const patterns = checkbox("patterns", (isOn) => ({ patterns: isOn }));
  const gravity = numberField("gravity", 1, 60_000, "auto");
  const gravityOff = checkbox("gravity-off", (isOn) => ({ gravity: isOn ? "off" : null }));

  function notes(): string[] {
    const { setup } = game.recording;
    const delayWaits = (Object.keys(DELAYS) as (keyof typeof DELAYS)[]).some((name) => game[name] !== (setup[name] ?? DEFAULT_DELAYS[name]));
    const waits = delayWaits || tuner.gravity !== (setup.gravity ?? null);
    return [
      waits ? "This game keeps its timing. Yours starts with the next one." : "",
      tuner.isGravityFixed ? "This challenge sets its own gravity." : "",
      store.fault && `Changes last for this visit only. ${store.fault}`,
    ];
  }

  function draw(): void {
    for (const input of [...delays.map(([input]) => input), previews]) input.value = String(game[input.name as "das"]);
    patterns.checked = game.patterns;
    gravityOff.checked = tuner.gravity === "off";
    gravityOff.disabled = tuner.isGravityFixed;
    gravity.disabled = gravityOff.checked || tuner.isGravityFixed;
    gravity.value = typeof tuner.gravity === "number" ? `${tuner.gravity}` : "";
    keys.draw();
    status.textContent = notes().join(" ").trim();
  }

  function change(settings: Settings): void {
    store.change(settings);
    tuner.apply();
    // A game that nobody had played has been started anew.
    game.pause();
    draw();
  }

  const host = make("div", { className: "falling-blocks-settings" });
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [new CSSStyleSheet()];
  root.adoptedStyleSheets[0]!.replaceSync(css);
  root.append(
    group("Display", row("Next pieces", previews), row("Patterns on pieces", patterns)),
    group("Gravity", row("Milliseconds a row", gravity), row("Off: pieces wait for you", gravityOff)),
    group("Held keys", hint("In milliseconds. A repeat of 0 goes as far as it can."), ...delays.map(([input, text]) => row(text, input))),
    group("Keys", hint("Select a box and press a key. Backspace empties it."), make("div", { className: "keys" }, ...keys.rows)),
    make("div", { className: "end" }, status, make("button", { type: "button", onclick: () => change(DEFAULTS) }, "Restore defaults")),
  );
  root.addEventListener("focusin", () => game.pause());

  const stop = new AbortController();
  game.addEventListener("game-start", ({ detail: { reason } }) => {
    if (reason !== "undo") tuner.isLoaded = reason === "load";
    tuner.apply();
    draw();
  }, { signal: stop.signal });
  tuner.apply();
  draw();
  container.append(host);
  return () => {
    stop.abort();
    host.remove();
  };
}
