// The entry `falling-blocks/diagram`: boards as pictures, in a page or as SVG text.
import { defineElement } from "../shared/dom.ts";
import { FallingBlocksDiagram } from "./element.ts";

export { FallingBlocksDiagram };
export { toSvg } from "./svg.ts";

declare global {
  interface HTMLElementTagNameMap {
    "falling-blocks-diagram": FallingBlocksDiagram;
  }
  interface GlobalEventHandlersEventMap {
    "page-change": CustomEvent<{ page: number }>;
  }
}

defineElement("falling-blocks-diagram", FallingBlocksDiagram);
