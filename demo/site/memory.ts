// Small things that the site remembers. Where storage is blocked or full, it does without them.
const PREFIX = "falling-blocks-demo:";

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    // A game with a storage key reports the same fault itself.
  }
}
