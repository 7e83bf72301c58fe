// The readable blocks as the student has left them, and the line numbers that their editor shows.

/** The page's own script keeps these. `stack` was taken on the module's first line. */
declare const modules: Record<string, { readonly body: () => unknown; readonly stack: string }>;

export interface SourceLine {
  readonly module: string;
  readonly number: number;
  readonly text: string;
}

/** What is wrong, and the number of the line where it is, if that is known. */
export interface Fault {
  readonly message: string;
  readonly line?: number;
}

/** The line number of each call in a stack trace, innermost first. */
export function lineNumbersIn(stack: string): number[] {
  return [...stack.matchAll(/:(\d+):\d+\)?$/gm)].map(([, line]) => Number(line));
}

/** Every line of the blocks, but for comments. */
export function sourceLines(): SourceLine[] {
  // The libraries are defined under names that have no folder.
  const ours = Object.entries(modules).filter(([name]) => name.includes("/"));
  const lines = ours.flatMap(([module, { body, stack }]) => {
    const first = lineNumbersIn(stack).at(-1)!;
    const texts = body.toString().split("\n");
    return texts.map((text, index) => ({ module, number: first + index, text: text.trim() }));
  });
  return lines.filter(({ text }) => !/^(\/\/|\/?\*)/.test(text));
}

/**
 * The numbers of a module's lines that have a name as a key, in quotes, or ending a quoted path.
 */
export function linesNaming(module: string, name: string): number[] {
  const hasName = (text: string): boolean =>
    text.includes(`"${name}"`) ||
    [...text.matchAll(/(\w+)\s*:|["'.](\w+)["']/g)].some(([, key, word]) => (key ?? word) === name);
  return sourceLines()
    .filter((line) => line.module === module && hasName(line.text))
    .map(({ number }) => number);
}
