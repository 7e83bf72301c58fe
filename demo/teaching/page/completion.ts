// Completes the names of guards, actions, states and events, each where a chart can have it.
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import { ACTIONS, EVENTS, GUARDS } from "./names.ts";

type SyntaxNode = ReturnType<typeof syntaxTree>["topNode"];

/** The name of a property, with any quotes taken off. */
function keyOf(property: SyntaxNode, state: EditorState): string {
  const { from, to } = property.firstChild ?? property;
  return state.sliceDoc(from, to).replace(/["']/g, "");
}

/** The keys that lead to a node, from the outside in. */
function pathTo(node: SyntaxNode | null, state: EditorState): string[] {
  if (!node) return [];
  const outer = pathTo(node.parent, state);
  return node.name === "Property" ? [...outer, keyOf(node, state)] : outer;
}

/** The path of every property in the text. The tree has them even while the text is broken. */
function allPaths(state: EditorState): string[][] {
  const paths: string[][] = [];
  syntaxTree(state).iterate({
    enter: ({ name, node }) => void (name === "Property" && paths.push(pathTo(node, state))),
  });
  return paths;
}

/** The states that a path passes through: `playing` and `falling`, for one of falling's events. */
const statesOn = (path: readonly string[]): string[] =>
  path.filter((_, index) => path[index - 1] === "states");

/** Each state, named as a transition at `path` must name it. */
function targetsFrom(path: readonly string[], state: EditorState): Completion[] {
  const here = statesOn(path);
  const isInitial = path.at(-1) === "initial";
  const parent = isInitial ? here : here.slice(0, -1);
  const [, id] = /\bid: *["'](\w+)/.exec(state.doc.toString()) ?? [];
  const states = allPaths(state).filter((each) => each.at(-2) === "states");
  return states.map(statesOn).flatMap((names) => {
    const isBelow = names.length > parent.length && parent.every((name, at) => name === names[at]);
    if (isBelow && (!isInitial || names.length === parent.length + 1))
      return { label: names.slice(parent.length).join("."), boost: 1 };
    return id && !isInitial ? { label: `#${id}.${names.join(".")}` } : [];
  });
}

const described = (names: Readonly<Record<string, string>>): Completion[] =>
  Object.entries(names).map(([label, detail], index) => ({ label, detail, boost: -index }));

/** Our names of a kind, after those that the text defines under `guards:` or `actions:`. */
function withOwn(names: typeof GUARDS, kind: string, state: EditorState): Completion[] {
  const own = allPaths(state).filter((path) => path.length === 2 && path[0] === kind);
  return described({ ...Object.fromEntries(own.map(([, name]) => [name, "Yours"])), ...names });
}

/** What a text in quotes can be, at this path. */
function valuesAt(path: readonly string[], state: EditorState): Completion[] {
  const [parent = "", key = ""] = [path.at(-2), path.at(-1)];
  if (key === "guard") return withOwn(GUARDS, "guards", state);
  if (["actions", "entry", "exit"].includes(key)) return withOwn(ACTIONS, "actions", state);
  const isTarget =
    ["target", "initial", "always"].includes(key) || ["on", "after"].includes(parent);
  return isTarget ? targetsFrom(path, state) : [];
}

export function completeChart(context: CompletionContext): CompletionResult | null {
  const { state, pos } = context;
  const node = syntaxTree(state).resolveInner(pos, -1);
  const path = pathTo(node, state);
  const quoted = context.matchBefore(/["'][\w#.]*/);
  if (quoted?.from === node.from && node.name === "String") {
    const isClosed = /^[\w#.]*["']/.test(state.sliceDoc(pos, node.to));
    const quote = isClosed ? "" : quoted.text[0];
    const options = valuesAt(path, state).map((each) => ({ ...each, apply: each.label + quote }));
    return { from: node.from + 1, options, validFor: /^[\w#.]*$/ };
  }
  const isEventName = node.name === "PropertyDefinition" && path.at(-2) === "on";
  return isEventName ? { from: node.from, options: described(EVENTS), validFor: /^\w*$/ } : null;
}
