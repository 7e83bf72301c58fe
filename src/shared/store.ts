// Reading and writing `localStorage`, which may be blocked, full, or hold something damaged.

export type Items = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** Items that last as long as the page. As in `localStorage`, they are the object's own keys. */
export class MemoryItems implements Items {
  getItem(name: string): string | null {
    return (Reflect.get(this, name) as string | undefined) ?? null;
  }

  setItem(name: string, text: string): void {
    Reflect.set(this, name, text);
  }

  removeItem(name: string): void {
    Reflect.deleteProperty(this, name);
  }
}

/** Whether a text's first line is JSON that a later release wrote. */
function isFromLaterVersion(text: string): boolean {
  try {
    return JSON.parse(text.split("\n", 1)[0]!).version > 1;
  } catch {
    return false;
  }
}

/** Storage that never throws and never overwrites what it can't read. */
export class Store {
  readonly #items: () => Items;
  readonly #report: (message: string) => void;
  readonly #reported = new Set<string>();
  /** The names of items that couldn't be read, and are still there. */
  readonly #unreadable = new Set<string>();

  /** `items` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(items: () => Items, report: (message: string) => void) {
    this.#items = items;
    this.#report = report;
  }

  /** The name of every item, the host page's too. */
  names(): string[] {
    return this.#attempt("the list of games", Object.keys) ?? [];
  }

  /** An item's text, or null. */
  text(name: string): string | null {
    return this.#attempt(name, (items) => items.getItem(name)) ?? null;
  }

  /** An item's value, or null. An item that `parse` throws for is moved out of the way. */
  read<Value>(name: string, parse: (text: string) => Value): Value | null {
    const text = this.text(name);
    this.#unreadable.delete(name);
    if (text === null) return null;
    try {
      return parse(text);
    } catch (error) {
      this.#reportOnce(name, error);
      if (isFromLaterVersion(text) || !this.#keepDamaged(name, text)) this.#unreadable.add(name);
      return null;
    }
  }

  /** Writes an item, or with null removes it. Returns whether that worked. */
  write(name: string, text: string | null): boolean {
    if (this.#unreadable.has(name)) return false;
    const hasWorked = this.#attempt(name, (items) => {
      if (text === null) items.removeItem(name);
      else items.setItem(name, text);
      return true;
    });
    return hasWorked ?? false;
  }

  #keepDamaged(name: string, text: string): boolean {
    let spareName = `${name}:damaged`;
    while (this.text(spareName) !== null) spareName += "+";
    return this.write(spareName, text) && this.write(name, null);
  }

  #attempt<Result>(name: string, operation: (items: Items) => Result): Result | undefined {
    try {
      return operation(this.#items());
    } catch (error) {
      this.#reportOnce(name, error);
      return undefined;
    }
  }

  /** Storage that is blocked or full fails for every item and at every save, but is news once. */
  #reportOnce(name: string, error: unknown): void {
    const { message } = error as Error;
    const fault = error instanceof DOMException ? error.name : name + message;
    if (!this.#reported.has(fault)) this.#report(`Can't use ${name} in localStorage: ${message}`);
    this.#reported.add(fault);
  }
}
