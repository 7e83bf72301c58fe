// Typings for the elements in React 19's JSX. `import type {} from "falling-blocks/jsx"` turns them on.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { Listeners, Props, Tag } from "./props.js";

type ReactProps<Name extends Tag> = Props<Name> &
  Listeners<Name> &
  Omit<
    DetailedHTMLProps<HTMLAttributes<HTMLElementTagNameMap[Name]>, HTMLElementTagNameMap[Name]>,
    keyof Props<Name>
  >;

export type FallingBlocksProps = ReactProps<"falling-blocks">;
export type InspectorProps = ReactProps<"falling-blocks-inspector">;

type ReactElements = { [Name in Tag]: ReactProps<Name> };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends ReactElements {}
  }
}
