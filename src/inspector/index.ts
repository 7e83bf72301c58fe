import { defineElement } from "../shared/dom.ts";
import { FallingBlocksInspector } from "./element.ts";

export { toChartSvg } from "./chart/svg.ts";
export { FallingBlocksInspector };

const TAG = "falling-blocks-inspector";

declare global {
  interface HTMLElementTagNameMap {
    [TAG]: FallingBlocksInspector;
  }
}

defineElement(TAG, FallingBlocksInspector);
