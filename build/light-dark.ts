// Lowers `light-dark()`, which esbuild leaves alone. The usual plug-ins follow `color-scheme` only
// in the sheets that they rewrite, and a page sets it on our elements from a sheet of its own.
import postcss, { AtRule, type Container, type Declaration, type Node } from "postcss";
import parseValue from "postcss-value-parser";

const usesLightDark = ({ value }: Declaration): boolean => value.includes("light-dark(");

/** A value with each `light-dark()` replaced by one of its two colours. */
function inScheme(value: string, scheme: "light" | "dark"): string {
  return parseValue.stringify(parseValue(value).nodes, (node) => {
    if (node.type !== "function" || node.value !== "light-dark") return undefined;
    const comma = node.nodes.findIndex(({ type }) => type === "div");
    const colour = scheme === "light" ? node.nodes.slice(0, comma) : node.nodes.slice(comma + 1);
    return inScheme(parseValue.stringify(colour), scheme);
  });
}

/** A rule's declarations that have two colours, and any later ones that refine those. */
function declarationsToRepeat(rule: Container): Declaration[] {
  const repeated: Declaration[] = [];
  for (const node of rule.nodes ?? []) {
    if (node.type !== "decl") continue;
    // `background-size` must still come after `background`.
    const refines = repeated.some(({ prop }) => node.prop.startsWith(`${prop}-`));
    if (usesLightDark(node) || refines) repeated.push(node);
  }
  return repeated;
}

const isKeyframes = (node?: Node): boolean => node instanceof AtRule && node.name === "keyframes";

function lowerRule(rule: Container): void {
  if (isKeyframes(rule.parent)) throw rule.error("Put light-dark() in a custom property instead.");
  const declarations = declarationsToRepeat(rule);
  const dark = new AtRule({ name: "media", params: "(prefers-color-scheme: dark)" });
  const native = new AtRule({ name: "supports", params: "(color: light-dark(red, red))" });
  for (const declaration of declarations) {
    dark.append(declaration.clone({ value: inScheme(declaration.value, "dark") }));
    native.append(declaration.clone());
    declaration.value = inScheme(declaration.value, "light");
  }
  const last = rule.nodes?.findLast(({ type }) => type === "decl");
  last?.after([dark, native]);
}

/** Keeps `light-dark()` for browsers that have it. The others follow the system's setting. */
export function lowerLightDark(css: string, from: string): string {
  const sheet = postcss.parse(css, { from });
  const rules = new Set<Container>();
  sheet.walkDecls((declaration) => {
    if (declaration.parent && usesLightDark(declaration)) rules.add(declaration.parent);
  });
  rules.forEach(lowerRule);
  return sheet.toString();
}
