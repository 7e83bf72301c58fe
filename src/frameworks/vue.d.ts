// Typings for the elements in Vue's templates. `import type {} from "falling-blocks/vue"` turns them on.
import type { EmitFn, HTMLAttributes, PublicProps } from "vue";
import type { Events, Props, Tag } from "./props.js";

type Emits<Name extends Tag> = {
  [Type in keyof Events<Name>]: (event: Events<Name>[Type]) => void;
};

/** Vue's checker reads a custom element as it reads a component: by `$props` and `$emit`. */
type AsComponent<Name extends Tag> = new () => HTMLElementTagNameMap[Name] & {
  $props: Props<Name> & Omit<HTMLAttributes, keyof Props<Name>> & PublicProps;
  $emit: EmitFn<Emits<Name>>;
};

type VueElements = { [Name in Tag]: AsComponent<Name> };

declare module "vue" {
  interface GlobalComponents extends VueElements {}
}
