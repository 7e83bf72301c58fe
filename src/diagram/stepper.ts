// A diagram of several pages, with the buttons and keys that turn them.
import { type CleanUp, html, listen, setText } from "../shared/dom.ts";
import { format } from "../shared/text.ts";
import { turnPages } from "./autoplay.ts";
import { type Content, pageNamed } from "./content.ts";
import { pictureOf } from "./figure.ts";
import type { DiagramStrings } from "./strings.ts";
import { captionOf } from "./words.ts";

const MS_A_PAGE = 1000;
/** A new comment stays for long enough to be read. */
const MS_A_CHARACTER = 50;

/** How many pages each key turns. */
const KEYS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

function button(name: string, onClick: () => void): HTMLButtonElement {
  const made = html("button", { type: "button", class: name, part: `button ${name}-button` });
  made.addEventListener("click", onClick);
  return made;
}

export class Stepper {
  readonly frame = html("div", { class: "frame", part: "frame", role: "group", tabindex: 0 });
  /** The page on show, from 1. */
  page: number;
  readonly #content: Content;
  readonly #onTurn: (page: number) => void;
  #strings: DiagramStrings;
  #stopPlaying: CleanUp | null = null;

  readonly #picture = html("div");
  readonly #previous = button("previous", () => this.#step(-1));
  readonly #next = button("next", () => this.#step(1));
  readonly #play = button("play", () => this.setPlaying(!this.#stopPlaying));
  readonly #counter = html("span", { class: "counter", part: "counter" });
  readonly #caption = html("span", { dir: "auto" });
  /** Unseen. It keeps room for the longest comment, so that the text below never moves. */
  readonly #longest = html("span", { class: "longest" });
  readonly #comment = html(
    "p",
    { class: "comment", part: "comment" },
    this.#caption,
    this.#longest,
  );

  constructor(
    content: Content,
    page: number,
    strings: DiagramStrings,
    onTurn: (page: number) => void,
  ) {
    this.#content = content;
    this.#strings = strings;
    this.page = page;
    this.#onTurn = onTurn;
    const buttons = [this.#previous, this.#counter, this.#next, this.#play];
    const controls = html("div", { class: "controls", part: "controls" }, ...buttons);
    this.frame.append(this.#picture, controls, this.#comment);
    listen(this.frame, { keydown: (event) => this.#onKey(event) });
    this.setStrings(strings);
  }

  setStrings(strings: DiagramStrings): void {
    this.#strings = strings;
    this.frame.setAttribute("aria-label", strings["diagram.steps"]);
    this.#previous.setAttribute("aria-label", strings["diagram.previous"]);
    this.#next.setAttribute("aria-label", strings["diagram.next"]);
    const captions = Array.from({ length: this.#content.pageCount }, (_, at) =>
      this.#captionOn(at + 1),
    );
    const longest = captions.reduce((best, caption) =>
      caption.length > best.length ? caption : best,
    );
    this.#longest.dataset.text = longest;
    this.#comment.hidden = longest === "";
    this.#draw();
  }

  /** Shows or hides the button that plays and pauses. It plays at once, unless motion is unwanted. */
  setAutoplay(isOn: boolean): void {
    this.#play.hidden = !isOn;
    this.setPlaying(isOn && !matchMedia("(prefers-reduced-motion: reduce)").matches);
  }

  setPlaying(isPlaying: boolean): void {
    this.#stopPlaying?.();
    const turn = (): void => this.show((this.page % this.#content.pageCount) + 1);
    this.#stopPlaying = isPlaying ? turnPages(this.#picture, () => this.#wait(), turn) : null;
    this.#drawPlaying();
  }

  /** Turns to a page, as the `page` attribute names it. Throws a `Refusal`. */
  show(name: unknown): void {
    const page = pageNamed(name, this.#content);
    if (page === this.page) return;
    this.page = page;
    this.#draw();
    this.#onTurn(page);
  }

  #captionOn(page: number): string {
    return page > 0 ? captionOf(this.#content.pictureOn(page), this.#strings) : "";
  }

  /** How long the page on show stays. The last stays longer, to mark the end. */
  #wait(): number {
    const caption = this.#captionOn(this.page);
    const unread = caption === this.#captionOn(this.page - 1) ? 0 : caption.length;
    const beats = this.page === this.#content.pageCount ? 2 : 1;
    return beats * MS_A_PAGE + unread * MS_A_CHARACTER;
  }

  /** A reader who turns a page takes over from autoplay. */
  #step(pages: number): void {
    this.setPlaying(false);
    this.show(Math.max(1, Math.min(this.#content.pageCount, this.page + pages)));
  }

  #onKey(event: KeyboardEvent): void {
    const pages = KEYS[event.key];
    if (!pages || event.ctrlKey || event.altKey || event.metaKey || event.shiftKey) return;
    // The key is the diagram's, so a slide show around it must not act on it too.
    event.preventDefault();
    event.stopPropagation();
    this.#step(pages);
  }

  #drawPlaying(): void {
    const isPlaying = this.#stopPlaying !== null;
    this.#play.setAttribute(
      "aria-label",
      this.#strings[isPlaying ? "diagram.pause" : "diagram.play"],
    );
    this.#play.classList.toggle("playing", isPlaying);
    // Pages that turn by themselves would talk over everything else.
    for (const region of [this.#counter, this.#caption]) {
      region.setAttribute("aria-live", isPlaying ? "off" : "polite");
    }
  }

  #draw(): void {
    const { page } = this;
    const pages = this.#content.pageCount;
    this.#picture.replaceChildren(pictureOf(this.#content, page, this.#strings));
    setText(this.#counter, format(this.#strings["diagram.page"], { page, pages }));
    setText(this.#caption, this.#captionOn(page));
    // A disabled button would drop the focus.
    this.#previous.setAttribute("aria-disabled", `${page === 1}`);
    this.#next.setAttribute("aria-disabled", `${page === pages}`);
    this.#drawPlaying();
  }
}
