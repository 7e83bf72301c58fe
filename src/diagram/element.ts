import type { WrittenBoard } from "../engine/board-reader.ts";
import { canDraw, ElementBase, focusInPlace, html, takeEarlyProperties } from "../shared/dom.ts";
import { PALETTE_CSS } from "../shared/palette.ts";
import { defineProperties, TEXT, writeAttribute } from "../shared/properties.ts";
import { adoptStyles } from "../shared/styles.ts";
import { Refusal } from "../shared/validation.ts";
import { contentOf, pageNamed } from "./content.ts";
import { stillOf } from "./figure.ts";
import { PROPERTIES } from "./properties.ts";
import { createStepper, type Stepper } from "./stepper.ts";
import { type DiagramStrings, ENGLISH, withEnglish } from "./strings.ts";
import styles from "./styles.css";

const ATTRIBUTES = [...Object.keys(PROPERTIES), "page"];

/**
 * A picture of a board, or the pages of a fumen to step through.
 * @tag falling-blocks-diagram
 *
 * @fires {CustomEvent<{ page: number }>} page-change - A page has turned, by a reader, a script or autoplay.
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
  /** The page on show. It outlasts a change to any attribute but `fumen` and `page`. */
  #page: number | null = null;

  /** The fixed cells, written as a game's `board` is. @attr board */
  declare board: WrittenBoard | null;
  /** A board whose cells are outlined where they are still to fill. @attr target */
  declare target: WrittenBoard | null;
  /** A board whose cells are marked, whether or not they are filled. @attr outline */
  declare outline: WrittenBoard | null;
  /** How many rows to draw. Without it, as many as the content needs. @attr rows */
  declare rows: number | null;
  /** A fumen's text or link, in place of `board`. @attr fumen */
  declare fumen: string | null;
  /** Whether left and right change places, and with them J and L, and S and Z. @attr mirror */
  declare mirror: boolean;
  /** Whether the pages turn by themselves, round and round. @attr autoplay */
  declare autoplay: boolean;

  static {
    defineProperties(this.prototype, PROPERTIES);
  }

  /** The page on show, from 1. The attribute stays as it was set when the reader moves on. @attr page */
  get page(): number {
    return this.#page ?? (Number(this.#read("page")) || 1);
  }
  set page(value: number | "last" | null) {
    writeAttribute(this, "page", TEXT.write(value));
  }

  /** The texts. It takes a whole locale, and uses the names that start with `diagram.`. */
  get strings(): DiagramStrings {
    return { ...this.#strings };
  }
  set strings(locale: Readonly<Record<string, string>> | null) {
    const before = JSON.stringify(this.#strings);
    this.#strings = withEnglish(locale ?? null);
    if (JSON.stringify(this.#strings) !== before) this.#draw();
  }

  connectedCallback(): void {
    takeEarlyProperties(this, [...ATTRIBUTES, "strings"]);
    if (!canDraw()) return;
    adoptStyles(this.#root, PALETTE_CSS + styles);
    this.#isLive = true;
    this.#draw();
  }

  disconnectedCallback(): void {
    this.#isLive = false;
    this.#dropStepper();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    // Frameworks write attributes again that haven't changed, which must not undo a reader's steps.
    if (now === before && name !== "page") return;
    const stepper = this.#stepper;
    if (stepper && name === "page")
      return this.#orShowRefusal(() => stepper.show(this.#read(name)));
    if (name === "fumen" || name === "page") this.#page = null;
    this.#draw();
  }

  /** Templates write an empty attribute for a value that is missing. */
  #read(name: string): string | null {
    return this.getAttribute(name)?.trim() || null;
  }

  #dropStepper(): void {
    this.#stepper?.stop();
    this.#stepper = null;
  }

  #orShowRefusal(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#dropStepper();
      if (error.field === "page") this.#page = null;
      this.#container.replaceChildren(html("p", { class: "error", part: "error" }, error.message));
    }
  }

  #draw(): void {
    if (!this.#isLive) return;
    const hadFocus = this.#root.activeElement !== null;
    this.#dropStepper();
    this.#orShowRefusal(() => this.#container.replaceChildren(this.#view()));
    if (hadFocus) focusInPlace(this);
  }

  #view(): Element {
    const source = Object.fromEntries(ATTRIBUTES.map((name) => [name, this.#read(name)]));
    const content = contentOf({ ...source, mirror: this.mirror });
    const page = (this.#page ??= pageNamed(source.page, content));
    const strings = this.#strings;
    if (content.pageCount === 1) return stillOf(content, strings);
    const onTurn = this.#onTurn.bind(this);
    this.#stepper = createStepper(content, page, { strings, autoplay: this.autoplay, onTurn });
    return this.#stepper.frame;
  }

  #onTurn(page: number): void {
    this.#page = page;
    this.dispatchEvent(
      new CustomEvent("page-change", { detail: { page }, bubbles: true, composed: true }),
    );
  }
}
