import { ElementBase, html, takeEarlyProperties } from "../shared/dom.ts";
import { isFlagOn } from "../shared/flags.ts";
import { PALETTE_CSS } from "../shared/palette.ts";
import { adoptStyles } from "../shared/styles.ts";
import { Refusal } from "../shared/validation.ts";
import { type Content, contentOf } from "./content.ts";
import { stillOf } from "./figure.ts";
import { Stepper } from "./stepper.ts";
import { type DiagramStrings, ENGLISH, withEnglish } from "./strings.ts";
import styles from "./styles.css";

const ATTRIBUTES = ["board", "target", "rows", "fumen", "page", "autoplay"] as const;
const STYLES = PALETTE_CSS + styles;

type Rows = string | readonly string[] | null;

/**
 * A picture of a board, or the pages of a fumen to step through.
 * @tag falling-blocks-diagram
 *
 * @csspart picture - The board.
 * @csspart frame - The paper around a diagram that has pages or a comment.
 * @csspart controls - The buttons and the counter.
 * @csspart button - Any button. Each has a part of its own too: `previous-button`, `next-button`, `play-button`.
 * @csspart counter - The number of the page.
 * @csspart comment - The page's comment.
 * @csspart error - The message about a refused value.
 *
 * @cssprop --falling-blocks-cell-size - The largest that a cell may be.
 * @cssprop --falling-blocks-background - The paper.
 * @cssprop --falling-blocks-color - The ink.
 * @cssprop --falling-blocks-accent - The focus ring, and messages.
 * @cssprop --falling-blocks-well - The background of the board.
 * @cssprop --falling-blocks-font - The font family.
 * @cssprop --falling-blocks-radius - The radius of the frame's corners.
 * @cssprop --falling-blocks-i - The colour of I.
 * @cssprop --falling-blocks-o - The colour of O.
 * @cssprop --falling-blocks-t - The colour of T.
 * @cssprop --falling-blocks-s - The colour of S.
 * @cssprop --falling-blocks-z - The colour of Z.
 * @cssprop --falling-blocks-j - The colour of J.
 * @cssprop --falling-blocks-l - The colour of L.
 * @cssprop --falling-blocks-x - The colour of a plain block.
 */
export class FallingBlocksDiagram extends ElementBase {
  static readonly observedAttributes: readonly string[] = ATTRIBUTES;

  readonly #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  readonly #container = this.#root.appendChild(html("div", { class: "container" }));
  #strings: DiagramStrings = ENGLISH;
  #stepper: Stepper | null = null;
  /** Whether it has drawn since it came into the page. Until then, attributes only gather. */
  #isLive = false;
  /** Whether what is drawn is older than the attributes. */
  #isStale = true;

  /** The fixed cells, written as a game's `board` is. @attr board */
  get board(): Rows {
    return this.getAttribute("board");
  }
  set board(value: Rows) {
    this.#reflect("board", value);
  }

  /** A board whose cells are outlined where they are still to fill. @attr target */
  get target(): Rows {
    return this.getAttribute("target");
  }
  set target(value: Rows) {
    this.#reflect("target", value);
  }

  /** How many rows to draw. Without it, as many as the content needs. @attr rows */
  get rows(): number | null {
    return Number(this.getAttribute("rows")) || null;
  }
  set rows(value: number | null) {
    this.#reflect("rows", value);
  }

  /** A fumen's text or link, in place of `board`. @attr fumen */
  get fumen(): string | null {
    return this.getAttribute("fumen");
  }
  set fumen(value: string | null) {
    this.#reflect("fumen", value);
  }

  /** The page on show, from 1. The attribute stays as it was set when the reader moves on. @attr page */
  get page(): number {
    return this.#stepper?.page ?? (Number(this.getAttribute("page")) || 1);
  }
  set page(value: number | null) {
    this.#reflect("page", value);
  }

  /** Whether the pages turn by themselves, round and round. @attr autoplay */
  get autoplay(): boolean {
    return isFlagOn(this.getAttribute("autoplay"));
  }
  set autoplay(value: boolean) {
    this.#reflect("autoplay", isFlagOn(`${value ?? false}`) ? "" : null);
  }

  /** The texts. It takes a whole locale, and uses the names that start with `diagram.`. */
  get strings(): DiagramStrings {
    return { ...this.#strings };
  }
  set strings(locale: Readonly<Record<string, string>> | null) {
    this.#strings = withEnglish(locale ?? null);
    if (this.#stepper) this.#stepper.setStrings(this.#strings);
    else this.#invalidate();
  }

  connectedCallback(): void {
    adoptStyles(this.#root, STYLES);
    takeEarlyProperties(this, [...ATTRIBUTES, "strings"]);
    this.#isLive = true;
    if (this.#isStale) this.#draw();
    else this.#stepper?.setAutoplay(this.autoplay);
  }

  disconnectedCallback(): void {
    this.#isLive = false;
    this.#stepper?.setPlaying(false);
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    // Frameworks write attributes again that haven't changed, which must not undo a reader's steps.
    if (now === before && name !== "page") return;
    if (name !== "autoplay") this.#invalidate();
    else if (this.#isLive) this.#stepper?.setAutoplay(this.autoplay);
  }

  #reflect(name: string, value: Rows | number | undefined): void {
    if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, [value].flat().join("/"));
  }

  #invalidate(): void {
    this.#stepper?.setPlaying(false);
    this.#stepper = null;
    this.#isStale = true;
    if (this.#isLive) this.#draw();
  }

  #draw(): void {
    const hadFocus = this.#root.activeElement !== null;
    this.#isStale = false;
    try {
      this.#container.replaceChildren(this.#viewOf(contentOf(this)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#container.replaceChildren(html("p", { class: "error", part: "error" }, error.message));
    }
    if (hadFocus) this.focus();
  }

  #viewOf(content: Content): Element {
    if (content.steps.length === 1) return stillOf(content, this.#strings);
    this.#stepper = new Stepper(content, this.#strings);
    this.#stepper.setAutoplay(this.autoplay);
    return this.#stepper.frame;
  }
}
