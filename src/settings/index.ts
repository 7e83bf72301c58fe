// The entry `falling-blocks/settings`: the panel in which players change and keep their settings.
import { defineElement } from "../shared/dom.ts";
import { FallingBlocksSettings } from "./element.ts";

export { FallingBlocksSettings };

declare global {
  interface HTMLElementTagNameMap {
    "falling-blocks-settings": FallingBlocksSettings;
  }
}

defineElement("falling-blocks-settings", FallingBlocksSettings);
