// The end card's Share button, which the `share` attribute asks for.
import type { Core } from "../../element/feature.ts";
import type { Offer } from "../../element/view/cards.ts";
import { localeOf } from "../../element/view/numbers.ts";
import { setParts } from "../../element/view/parts.ts";
import { cleanRecording } from "../../machine/clean-recording.ts";
import { html, listen } from "../../shared/dom.ts";
import { languageOf } from "../../shared/language.ts";
import { type Message, messageFor, resultText, wholeText } from "./message.ts";

/** What came of pressing Share, if the player needs to be told. */
type Outcome =
  { readonly kind: "copied" | "notShared" } | { readonly kind: "copyByHand"; readonly url: string };

/** Tries the system's share sheet, and then the clipboard. A browser may lack or refuse either. */
async function send(message: Message): Promise<Outcome | null> {
  try {
    await navigator.share(message);
    return null;
  } catch (error) {
    // The player closed the sheet, or pressed Share again while it was open.
    if (["AbortError", "InvalidStateError"].includes((error as Error).name)) return null;
  }
  try {
    await navigator.clipboard.writeText(wholeText(message));
    return { kind: "copied" };
  } catch {
    return { kind: "copyByHand", url: message.url };
  }
}

function createLinkField(label: string, url: string): HTMLElement {
  const field = html("input", { readonly: "", value: url, "aria-label": label });
  listen(field, { focus: () => field.select() });
  return setParts(field, "button link");
}

export class Sharing {
  outcome: Outcome | null = null;
  readonly #core: Core;

  constructor(core: Core) {
    this.#core = core;
  }

  /** The outcome in words, or "". */
  get notice(): string {
    return this.outcome ? this.#core.config.strings[this.outcome.kind] : "";
  }

  /** The end card's Share button, or the field that replaces it when the link must be copied by hand. */
  get offer(): Offer {
    const { outcome, notice } = this;
    if (outcome?.kind === "copyByHand")
      return { name: "link", label: notice, create: () => createLinkField(notice, outcome.url) };
    const label = outcome?.kind === "copied" ? notice : this.#core.config.strings.share;
    return { name: "share", label };
  }

  /** Browsers allow sharing only just after a click, so nothing is awaited before `send`. */
  async share(element: HTMLElement): Promise<void> {
    const core = this.#core;
    const { game, config } = core;
    let outcome: Outcome | null = { kind: "notShared" };
    try {
      // This refuses a game on a machine of one's own, because a link holds no code.
      const recording = cleanRecording(game.driver.recording);
      const text = resultText(game.snapshot, config.strings, localeOf(languageOf(element)));
      outcome = await send(messageFor(text, new URL(config.share!, element.baseURI), recording));
    } catch (error) {
      core.reportError(`share: ${(error as Error).message}`);
    }
    if (core.game !== game) return;
    this.outcome = outcome;
    core.redraw();
  }
}
