// The entry `falling-blocks/coach`: hints, solutions, and a game that plays by itself.
import { defineElement } from "../shared/dom.ts";
import { FallingBlocksAutoplay } from "./autoplay.ts";
import { FallingBlocksCoach } from "./element.ts";

export { FallingBlocksAutoplay, FallingBlocksCoach };

declare global {
  interface HTMLElementTagNameMap {
    "falling-blocks-coach": FallingBlocksCoach;
    "falling-blocks-autoplay": FallingBlocksAutoplay;
  }
}

defineElement("falling-blocks-coach", FallingBlocksCoach);
defineElement("falling-blocks-autoplay", FallingBlocksAutoplay);
