// Typings for the elements in Svelte 5. `import type {} from "falling-blocks/svelte"` turns them on.
import type { HTMLAttributes } from "svelte/elements";
import type { Listeners, Props, Tag } from "./props.js";

type SvelteElements = {
  [Name in Tag]: Props<Name> &
    Listeners<Name> &
    Omit<HTMLAttributes<HTMLElementTagNameMap[Name]>, keyof Props<Name>>;
};

declare module "svelte/elements" {
  interface SvelteHTMLElements extends SvelteElements {}
}
