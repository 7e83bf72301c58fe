// Properties that are only another way to read and write an element's attributes.
import { isFlagOn } from "./flags.ts";

export interface Property {
  readonly read: (text: string | null) => unknown;
  /** Null removes the attribute. */
  readonly write: (value: unknown) => string | null;
}

export const TEXT: Property = { read: (text) => text, write: (value) => value?.toString() ?? null };
export const NUMBER: Property = { ...TEXT, read: (text) => Number(text) || null };
export const FLAG: Property = {
  read: isFlagOn,
  write: (value) => (isFlagOn(TEXT.write(value)) ? "" : null),
};

export function writeAttribute(element: Element, name: string, text: string | null): void {
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}

export function defineProperties(prototype: Element, properties: Record<string, Property>): void {
  for (const [name, { read, write }] of Object.entries(properties)) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: Element) {
        return read(this.getAttribute(name));
      },
      set(this: Element, value: unknown) {
        writeAttribute(this, name, write(value));
      },
    });
  }
}
