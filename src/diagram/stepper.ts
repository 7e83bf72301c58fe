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

export interface Stepper {
  readonly frame: HTMLElement;
  /** Turns to a page, as the `page` attribute names it. Throws a `Refusal`. */
  readonly show: (name: unknown) => void;
  readonly stop: CleanUp;
}

interface Options {
  readonly strings: DiagramStrings;
  /** Adds a button that plays and pauses. It plays at once, unless motion is unwanted. */
  readonly autoplay: boolean;
  readonly onTurn: (page: number) => void;
}

/** Pages count from 1. */
export function createStepper(content: Content, page: number, options: Options): Stepper {
  const { strings, autoplay, onTurn } = options;
  const pages = content.pageCount;
  const captions = Array.from({ length: pages }, (_, at) =>
    captionOf(content.pictureOn(at + 1), strings),
  );
  const longest = captions.reduce((best, text) => (text.length > best.length ? text : best));
  let stopPlaying: CleanUp | null = null;

  const picture = html("div");
  const previous = button("previous", () => step(-1));
  const next = button("next", () => step(1));
  const play = button("play", () => setPlaying(!stopPlaying));
  const counter = html("span", { class: "counter", part: "counter" });
  const controls = html("div", { class: "controls", part: "controls" }, previous, counter, next);
  const caption = html("span", { dir: "auto" });
  /** Unseen. It keeps room for the longest comment, so that the text below never moves. */
  const room = html("span", { class: "longest", "data-text": longest });
  const group = { role: "group", tabindex: 0, "aria-label": strings["diagram.steps"] };
  const frame = html("div", { class: "frame", part: "frame", ...group }, picture, controls);
  if (autoplay) controls.append(play);
  if (longest) frame.append(html("p", { class: "comment", part: "comment" }, caption, room));

  function button(name: "previous" | "next" | "play", click: () => void): HTMLButtonElement {
    const made = html("button", { type: "button", class: name, part: `button ${name}-button` });
    made.setAttribute("aria-label", strings[`diagram.${name}`]);
    listen(made, { click });
    return made;
  }

  function draw(): void {
    picture.replaceChildren(pictureOf(content, page, strings));
    setText(counter, format(strings["diagram.page"], { page, pages }));
    setText(caption, captions[page - 1]!);
    // A disabled button would drop the focus.
    previous.setAttribute("aria-disabled", `${page === 1}`);
    next.setAttribute("aria-disabled", `${page === pages}`);
  }

  function show(name: unknown): void {
    const wanted = pageNamed(name, content);
    if (wanted === page) return;
    page = wanted;
    draw();
    onTurn(page);
  }

  /** How long the page on show stays. The last stays longer, to mark the end. */
  function stay(): number {
    const unread = captions[page - 1] === captions[page - 2] ? "" : captions[page - 1]!;
    return (page === pages ? 2 : 1) * MS_A_PAGE + unread.length * MS_A_CHARACTER;
  }

  function setPlaying(isPlaying: boolean): void {
    stopPlaying?.();
    stopPlaying = isPlaying ? turnPages(picture, stay, () => show((page % pages) + 1)) : null;
    play.setAttribute("aria-label", strings[isPlaying ? "diagram.pause" : "diagram.play"]);
    play.classList.toggle("playing", isPlaying);
    // Pages that turn by themselves would talk over everything else.
    const live = isPlaying ? "off" : "polite";
    for (const region of [counter, caption]) region.setAttribute("aria-live", live);
  }

  /** A reader who turns a page takes over from autoplay. */
  function step(by: number): void {
    setPlaying(false);
    show(Math.max(1, Math.min(pages, page + by)));
  }

  frame.addEventListener("keydown", (event) => {
    const by = KEYS[event.key];
    if (!by || event.ctrlKey || event.altKey || event.metaKey || event.shiftKey) return;
    // The key is the diagram's, so a slide show around it must not act on it too.
    event.preventDefault();
    event.stopPropagation();
    step(by);
  });
  draw();
  setPlaying(autoplay && !matchMedia("(prefers-reduced-motion: reduce)").matches);
  return { frame, show, stop: () => setPlaying(false) };
}
