// Finds the script and DOM features that a browser at the floor lacks. Our own sources are read
// with their types. Built files, which have the libraries' code too, are read by names alone.
import ts from "typescript";
import { data, entryAt, isAboveFloor } from "./data.ts";

export function nodesOf(root) {
  const nodes = [];
  const visit = (node) => {
    nodes.push(node);
    ts.forEachChild(node, visit);
  };
  visit(root);
  return nodes;
}

const globalPaths = (name) => [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
const staticPaths = (owner, name) => [
  `api.${owner}.${name}_static`,
  `javascript.builtins.${owner}.${name}`,
];

const isVariable = (node) =>
  ts.isIdentifier(node) &&
  ![node.parent.name, node.parent.propertyName].includes(node) &&
  !ts.isPartOfTypeNode(node);

function syntaxPaths(node) {
  const hasSets = ts.isRegularExpressionLiteral(node) && /\/\w*v\w*$/.test(node.text);
  return hasSets ? ["javascript.builtins.RegExp.unicodeSets"] : [];
}

/** A type's name and those of its ancestors, as the data spells them. */
function ownersOf(type, checker) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((each) => ownersOf(each, checker));
  const { symbol } = checker.getApparentType(type);
  if (!symbol) return [];
  const bases = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes?.() ?? [];
  const name = symbol.name
    .replace(/^Readonly|Constructor$/, "")
    .replace(/^IteratorObject$/, "Iterator");
  return [name, ...bases.flatMap((base) => ownersOf(base, checker))];
}

/** The paths under a function's that stand for one of its options: `options_NAME_parameter`. */
function optionPaths(path, option) {
  return Object.keys(entryAt(path) ?? {})
    .filter((key) => key.endsWith("_parameter"))
    .flatMap((key) =>
      key.endsWith(`_${option}_parameter`)
        ? [`${path}.${key}`]
        : optionPaths(`${path}.${key}`, option),
    );
}

/** The features above the floor that a source file of a TypeScript program uses. */
export function sourceAboveFloor(program, file) {
  const checker = program.getTypeChecker();
  const isBuiltIn = (name) =>
    checker
      .getSymbolAtLocation(name)
      ?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
  const memberPaths = (object, name) =>
    ownersOf(checker.getTypeAtLocation(object), checker).flatMap((owner) => [
      `api.${owner}.${name}`,
      `javascript.builtins.${owner}.${name}`,
    ]);

  /** The names in an object that was written out, in a call or before it. */
  function optionsIn(argument) {
    const type = checker.getTypeAtLocation(argument);
    const isWrittenOut = type.symbol?.flags & ts.SymbolFlags.ObjectLiteral;
    return isWrittenOut ? type.getProperties().map(({ name }) => name) : [];
  }

  /** A browser that has a function may still ignore one of its options. */
  function callPaths({ expression: callee, arguments: given = [] }) {
    const functions = ts.isIdentifier(callee)
      ? [`api.${callee.text}.${callee.text}`, `api.Window.${callee.text}`]
      : pathsOf(callee);
    return functions
      .filter((path) => entryAt(path))
      .flatMap((path) => given.flatMap(optionsIn).flatMap((name) => optionPaths(path, name)));
  }

  function pathsOf(node) {
    if (ts.isCallOrNewExpression(node)) return callPaths(node);
    if (isVariable(node)) {
      // Asking the checker is slow, so only a suspect name is asked about.
      const paths = globalPaths(node.text).filter((path) => isAboveFloor(path));
      return paths.length > 0 && isBuiltIn(node) ? paths : [];
    }
    if (!ts.isPropertyAccessExpression(node) || !isBuiltIn(node.name)) return syntaxPaths(node);
    const { expression, name, parent } = node;
    const event = name.text === "addEventListener" ? parent.arguments?.[0]?.text : undefined;
    return [
      ...memberPaths(expression, event ? `${event}_event` : name.text),
      ...(ts.isIdentifier(expression) ? staticPaths(expression.text, name.text) : []),
    ];
  }
  return [...new Set(nodesOf(file).flatMap(pathsOf))].filter((path) => isAboveFloor(path));
}

/** Each built-in method's paths, by its name. A name of one word is too common to tell by. */
const methods = new Map();
for (const folder of ["api", "javascript.builtins"]) {
  for (const [owner, members] of Object.entries(entryAt(folder))) {
    for (const name of Object.keys(members).filter((each) => /^[a-z]+[A-Z]/.test(each))) {
      methods.set(name, [...(methods.get(name) ?? []), `${folder}.${owner}.${name}`]);
    }
  }
}

/** The features above the floor that a built script names. */
export function builtAboveFloor(file) {
  const nodes = nodesOf(file);
  const own = new Set(
    nodes
      .filter((node) => !ts.isPropertyAccessExpression(node) && node.name)
      .map(({ name }) => name.text),
  );
  function pathsOf(node) {
    if (isVariable(node)) return own.has(node.text) ? [] : globalPaths(node.text);
    if (!ts.isPropertyAccessExpression(node)) return syntaxPaths(node);
    const { expression, name, parent } = node;
    if (expression.text in data.api || expression.text in data.javascript.builtins)
      return staticPaths(expression.text, name.text);
    const isCall = ts.isCallExpression(parent) && parent.expression === node;
    const candidates = isCall && !own.has(name.text) ? (methods.get(name.text) ?? []) : [];
    return candidates.every((path) => isAboveFloor(path)) ? candidates.slice(0, 1) : [];
  }
  return [...new Set(nodes.flatMap(pathsOf))].filter((path) => isAboveFloor(path));
}
