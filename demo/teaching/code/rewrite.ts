// Rewrites the learner's module as a script that reports to the page while it runs.
import type { AnyNode, ExportNamedDeclaration, ImportDeclaration } from "acorn";
import { PlacedError, placeOf } from "./mistake.ts";
import { childrenOf } from "./syntax.ts";

/** What the script calls. A node is given by its index in the list of all nodes. */
export interface Hooks {
  /** What can be imported, by the module's name. */
  readonly modules: Readonly<Record<string, object>>;
  /** Receives what is exported. */
  readonly exports: Record<string, unknown>;
  /** Runs a function's body. */
  call<Result>(node: number, body: () => Result): Result;
  /** Starts each turn of a loop. */
  loop(node: number): void;
  /** Is told of each object and list as it is made. */
  made<Value extends object>(node: number, value: Value): Value;
}

/** The script's name for its hooks. */
export const HOOKS = "$hooks";

/** Text to insert at `from`, in place of everything up to `to`. */
export interface Edit {
  readonly from: number;
  readonly to?: number;
  readonly insert: string;
}

const CANT_WAIT = "A chart's code can't wait, or a replay would differ. To wait, use after.";

function refuse(node: AnyNode, message: string): never {
  throw new PlacedError(message, placeOf(node));
}

/** `import { a as b } from "x"` becomes `const b = $hooks.modules["x"].a`. */
function importAsScript({ source, specifiers }: ImportDeclaration, { modules }: Hooks): string {
  const from = String(source.value);
  if (!Object.hasOwn(modules, from))
    refuse(source, `Here you can import only from ${Object.keys(modules).join(", ")}.`);
  const module = `${HOOKS}.modules["${from}"]`;
  const constants = specifiers.map((specifier) => {
    const declared = `const ${specifier.local.name}`;
    if (specifier.type === "ImportNamespaceSpecifier") return `${declared} = ${module};`;
    const imported = specifier.type === "ImportSpecifier" && specifier.imported;
    const name = imported && "name" in imported ? imported.name : "default";
    if (!(name in modules[from]!)) refuse(specifier, `${from} has no export named ${name}.`);
    return `${declared} = ${module}.${name};`;
  });
  return constants.join(" ");
}

/** The statements that hand over what `export const` or `export function` declares. */
function exportAsScript(node: ExportNamedDeclaration): string {
  const { declaration } = node;
  if (!declaration) refuse(node, "Here, write export default or export const.");
  const declared = "declarations" in declaration ? declaration.declarations : [declaration];
  const names = declared.flatMap(({ id }) => (id.type === "Identifier" ? id.name : []));
  return names.map((name) => `;${HOOKS}.exports.${name} = ${name};`).join("");
}

/** Two insertions: one where a stretch of text starts, and one where it ends. */
function around(from: number, to: number, before: string, after: string): Edit[] {
  return [
    { from, insert: before },
    { from: to, insert: after },
  ];
}

/** The edit that opens a node, and the one that closes it, if it needs them. */
function editsOf(node: AnyNode, index: number, text: string, hooks: Hooks): Edit[] {
  const { start, end } = node;
  switch (node.type) {
    case "ImportDeclaration":
      return [{ from: start, to: end, insert: importAsScript(node, hooks) }];
    case "ExportDefaultDeclaration": {
      const to = text.indexOf("default", start) + "default".length;
      return [{ from: start, to, insert: `;${HOOKS}.exports.default =` }];
    }
    case "ExportNamedDeclaration":
      return [
        { from: start, to: start + "export".length, insert: "" },
        { from: end, insert: exportAsScript(node) },
      ];
    case "ObjectExpression":
    case "ArrayExpression":
      return around(start, end, ` ${HOOKS}.made(${index}, `, ")");
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
    case "WhileStatement":
    case "DoWhileStatement":
      return around(node.body.start, node.body.end, `{ ${HOOKS}.loop(${index}); `, " }");
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression": {
      const { body } = node;
      if (node.async || node.generator) refuse(node, CANT_WAIT);
      const call = `${HOOKS}.call(${index}, () =>`;
      return body.type === "BlockStatement"
        ? around(body.start + 1, body.end - 1, `return ${call} {`, "});")
        : around(body.start, body.end, `${call} (`, "))");
    }
    case "AwaitExpression":
    case "ImportExpression":
      return refuse(node, CANT_WAIT);
    default:
      return [];
  }
}

/**
 * The edits that make the script, in the text's order. Each node that it visits is added to
 * `nodes`. Throws a `PlacedError` for what a script can't do.
 */
export function editsFor(root: AnyNode, text: string, hooks: Hooks, nodes: AnyNode[]): Edit[] {
  function visit(node: AnyNode): Edit[] {
    const [opening = [], closing = []] = editsOf(node, nodes.push(node) - 1, text, hooks);
    return [opening, ...childrenOf(node).flatMap(visit), closing].flat();
  }
  // The sort is stable, so edits at one position stay properly nested.
  return visit(root).sort((a, b) => a.from - b.from);
}
