// Typings for the elements in React 19's JSX. `import type {} from "falling-blocks/jsx"` turns them on.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { Property } from "../element/config.ts";
import type { FallingBlocks, FallingBlocksEventMap, KeysInput, Strings } from "../element/index.ts";

type AttributeName<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${AttributeName<Rest>}`
  : Name;

/** Both spellings work once the element is defined. Before that, and on a server, only the attribute's does. */
type Attributes = {
  [Name in Property as Name | AttributeName<Name>]?: FallingBlocks[Name] | null | undefined;
};

/** React listens for the event that is named after the `on`, letter for letter. */
type Listeners = {
  [Type in keyof FallingBlocksEventMap as `on${Type}`]?:
    ((event: FallingBlocksEventMap[Type]) => void) | undefined;
};

export interface FallingBlocksProps
  extends DetailedHTMLProps<HTMLAttributes<FallingBlocks>, FallingBlocks>, Attributes, Listeners {
  keys?: KeysInput | null | undefined;
  strings?: Partial<Strings> | null | undefined;
}

export interface InspectorProps extends DetailedHTMLProps<
  HTMLAttributes<HTMLElement>,
  HTMLElement
> {
  /** The id of the game to inspect. */
  for?: string | undefined;
}

declare module "react" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares its elements in one.
  namespace JSX {
    interface IntrinsicElements {
      "falling-blocks": FallingBlocksProps;
      "falling-blocks-inspector": InspectorProps;
    }
  }
}
