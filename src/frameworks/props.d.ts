// What the frameworks' typings share. The build writes elements.d.ts from the manifest.
import type { Elements } from "./elements.js";

export type Tag = keyof Elements;

/** An element's events, by their names. */
export type Events<Name extends Tag> = Elements[Name]["events"];

/** A number may be written as text, as in `level="3"`. */
type Written<Value> = Value | (Value extends number ? `${number}` : never);

/** An element's attributes, and the properties that can be set. Null leaves one out. */
export type Props<Name extends Tag> = {
  [Prop in keyof Elements[Name]["props"]]?:
    Written<Elements[Name]["props"][Prop]> | null | undefined;
};

/** React and Svelte listen for the event that is named after the `on`, letter for letter. */
export type Listeners<Name extends Tag> = {
  [Type in keyof Events<Name> & string as `on${Type}`]?:
    ((event: Events<Name>[Type]) => void) | undefined;
};
