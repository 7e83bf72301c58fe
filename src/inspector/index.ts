import { FallingBlocksInspector } from "./element.ts";

export { FallingBlocksInspector };

const TAG = "falling-blocks-inspector";

declare global {
  interface HTMLElementTagNameMap {
    [TAG]: FallingBlocksInspector;
  }
}

// Plain Node has no registry, and the script may be loaded twice.
if (!globalThis.customElements?.get(TAG))
  globalThis.customElements?.define(TAG, FallingBlocksInspector);
