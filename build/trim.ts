// Takes the code that dist/core.js can never reach out of its two libraries, where a bundler can't.
// The core runs only our own two charts, which have no child actors, delays, final states or emitted
// events. All that observes an actor stays. The build fails if a library no longer has a name below.
import { readFile } from "node:fs/promises";
import { type AnyNode, parse } from "acorn";
import type * as esbuild from "esbuild";

/** Functions and methods that the core doesn't need, each with what it returns instead. */
const UNUSED_FUNCTIONS: Readonly<Record<string, string>> = {
  // Child actors.
  spawnChild: "",
  stopChild: "",
  stopChildren: "arguments[0]",
  createSpawner: "",
  sendTo: "",
  invoke: "[]",
  persistContext: "arguments[0]",
  _set: "",
  _unregister: "",
  // Delays.
  getDelayedTransitions: "[]",
  schedule: "",
  cancel: "",
  cancelAll: "",
  // Other actions and options, and wildcard events.
  emit: "",
  enqueueActions: "",
  log: "",
  attachDevTools: "",
  formatRouteTransitions: "",
  matchesEventDescriptor: "false",
  // The core resumes only from snapshots that it holds in memory, which need no rebuilding.
  restoreSnapshot: "arguments[0]",
  resolveState: "",
  definition: "this.config",
  // Valibot's global settings, its default messages, and its adapter for other libraries.
  getGlobalConfig: "arguments[0]",
  getGlobalMessage: "",
  getSchemaMessage: "",
  getSpecificMessage: "",
  _stringify: "",
  _standardSchema: "arguments[0]",
};

/** Conditions that are never true in the core, and lists that are always empty. */
const NEVER = [
  // Child actors.
  "this._parent",
  "this._syncSnapshot",
  "systemId",
  "this.systemId",
  "systemId && this._snapshot.status !== 'active'",
  "'retryResolve' in builtinAction",
  "stateNode.invoke",
  "stateNodeToEnter.invoke",
  "children",
  "isErr && !transitions.length",
  // Delays.
  "stateNode.after",
  "scheduledEvents",
  "typeof delay === 'string'",
  "typeof delay === 'number'",
  // Final states.
  "stateNodeToEnter.type === 'final'",
  "nextState.status === 'done'",
  "stateNode.config.onDone",
  // Valibot's fallbacks.
  "valueSchema.fallback !== void 0",
  // Mistakes in a chart, which the tests of the other builds would find.
  "iterationCount > maxIterations",
  "descriptor === NULL_EVENT",
  "!isInline && !resolved",
  "!resolvedTarget && _target",
  "!stateNode.states",
  "!stateNode",
  "!childStateNode",
  "!result",
  "!snapshot.context",
  "typeof eventOrExpr === 'string'",
  "this.type === 'compound' && !this.config.initial",
];

interface Edit {
  readonly node: AnyNode;
  readonly text: string;
  /** The entry of the two tables that asks for it. */
  readonly reason: string;
}

/** The name and the function that a node defines, if it defines one. */
function definedBy(node: AnyNode): [name: string, definition: AnyNode] | undefined {
  if (node.type === "FunctionDeclaration") return [node.id!.name, node];
  const isMember = node.type === "MethodDefinition" || node.type === "Property";
  if (!isMember || node.key.type !== "Identifier" || !("body" in node.value)) return undefined;
  return [node.key.name, node.value];
}

function editFor(node: AnyNode, source: string): Edit | undefined {
  const [name = "", definition] = definedBy(node) ?? [];
  if (definition && Object.hasOwn(UNUSED_FUNCTIONS, name)) {
    const body = `() { return ${UNUSED_FUNCTIONS[name]}; }`;
    if (definition === node) return { node, text: `function ${name}${body}`, reason: name };
    const isArrow = definition.type === "ArrowFunctionExpression";
    return { node: definition, text: isArrow ? "() => {}" : body, reason: name };
  }
  const isLoop = node.type === "ForOfStatement" || node.type === "ForInStatement";
  const subject = isLoop ? node.right : node.type === "IfStatement" ? node.test : undefined;
  const reason = subject && source.slice(subject.start, subject.end);
  if (!reason || !NEVER.includes(reason)) return undefined;
  return isLoop ? { node, text: ";", reason } : { node: subject, text: "false", reason };
}

/** The edits within a syntax tree, in the order of the source. None lies inside another. */
function editsIn(node: AnyNode, source: string): Edit[] {
  const edit = editFor(node, source);
  if (edit && node.type !== "IfStatement") return [edit];
  const children: AnyNode[] = Object.values(node).flat();
  const inner = children.flatMap((child) => (child?.type ? editsIn(child, source) : []));
  return [...(edit ? [edit] : []), ...inner].sort((a, b) => a.node.start - b.node.start);
}

export const trimLibraries: esbuild.Plugin = {
  name: "trim-libraries",
  setup(build) {
    const unmatched = new Set([...Object.keys(UNUSED_FUNCTIONS), ...NEVER]);
    build.onLoad(
      { filter: /node_modules[\\/](xstate|valibot)[\\/].*\.m?js$/ },
      async ({ path }) => {
        let contents = await readFile(path, "utf8");
        const tree = parse(contents, { ecmaVersion: "latest", sourceType: "module" });
        for (const { node, text, reason } of editsIn(tree, contents).reverse()) {
          contents = contents.slice(0, node.start) + text + contents.slice(node.end);
          unmatched.delete(reason);
        }
        return { contents };
      },
    );
    build.onEnd(() => ({
      errors: [...unmatched].map((name) => ({ text: `No library has this any more: ${name}` })),
    }));
  },
};
