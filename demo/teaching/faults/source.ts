// The readable blocks as the student has left them, and the line numbers that their editor shows.
import { type AnyNode, parse } from "acorn";

/** The page's own script keeps these. `stack` was taken on the module's first line. */
declare const modules: Record<string, { readonly body: () => unknown; readonly stack: string }>;

/** An object or a list, as the student wrote it. */
export type Data = Readonly<Record<string, unknown>>;

/** Where each object and list of a module that `rerun` has run was written. */
const literals = new Map<unknown, { readonly node: AnyNode; readonly module: string }>();

/** The line number of each call in a stack trace, innermost first. */
export const lineNumbersIn = (stack = ""): number[] =>
  [...stack.matchAll(/:(\d+):\d+\)?$/gm)].map(([, line]) => Number(line));

const firstLineOf = (module: string): number => lineNumbersIn(modules[module]!.stack).at(-1)!;

/** Every line of the blocks, by its number. The libraries' names have no folder. */
export function sourceLines(): Map<number, string> {
  const ours = Object.entries(modules).filter(([name]) => name.includes("/"));
  const numbered = (name: string, code: string): [number, string][] =>
    code.split("\n").map((text, index) => [firstLineOf(name) + index, text.trim()]);
  return new Map(ours.flatMap(([name, { body }]) => numbered(name, `${body}`)));
}

function literalsIn(part: unknown): AnyNode[] {
  if (!part || typeof part !== "object") return [];
  const inner = Object.values(part).flatMap(literalsIn);
  const node = part as AnyNode;
  return /^(Object|Array)Expression$/.test(node.type) ? [node, ...inner] : inner;
}

/** Runs a module again, and returns each object and list that it made before any error. */
export function rerun(module: string): Data[] {
  let code = `${modules[module]!.body}`;
  const nodes = literalsIn(parse(code, { ecmaVersion: "latest", locations: true }));
  const insertions = nodes.flatMap(({ start, end }, index) => [
    { at: start, text: ` noted(${index}, ` },
    { at: end, text: ")" },
  ]);
  for (const { at, text } of insertions.sort((a, b) => b.at - a.at))
    code = code.slice(0, at) + text + code.slice(at);
  const made: Data[] = [];
  function noted(index: number, value: Data): Data {
    literals.set(value, { node: nodes[index]!, module });
    made.push(value);
    return value;
  }
  try {
    new Function("noted", `(${code})()`)(noted);
  } catch {
    // The page's own script meets the same error, and reports it.
  }
  return made;
}

/** The part of a literal that gave it this entry. A spread shifts a list, so its items go by value. */
function partOf(node: AnyNode, key: string | number, value: unknown): AnyNode | null | undefined {
  const spells = (part: AnyNode | null, wanted: unknown): boolean =>
    part?.type === "Literal" && part.value === wanted;
  if (node.type === "ArrayExpression") return node.elements.find((item) => spells(item, value));
  if (node.type !== "ObjectExpression") return null;
  return node.properties
    .filter((property) => property.type === "Property")
    .findLast(({ key: name }) => spells(name, key) || ("name" in name && name.name === key));
}

/** The line of the value that some keys lead to, or else of the nearest thing around it. */
export function lineOf(
  data: unknown,
  [key, ...rest]: readonly (string | number)[],
): number | undefined {
  const value: unknown = key === undefined ? undefined : Object(data)[key];
  const deeper = rest.length > 0 ? lineOf(value, rest) : undefined;
  const literal = literals.get(data);
  if (deeper || !literal) return deeper;
  const part = key === undefined ? null : partOf(literal.node, key, value);
  return firstLineOf(literal.module) + (part ?? literal.node).loc!.start.line - 1;
}
