// Finds the CSS features that a browser at the floor lacks.
import postcss from "postcss";
import parseValue from "postcss-value-parser";
import { isAboveFloor } from "./data.ts";

/** Where the data files a function. */
const FUNCTION_FOLDERS = ["", "color.", "gradient.", "image.", "basic-shape.", "easing-function."];

function featuresOfValue({ prop, value }) {
  const features = [];
  parseValue(value).walk((node) => {
    if (node.type === "function") {
      features.push(...FUNCTION_FOLDERS.map((folder) => `css.types.${folder}${node.value}`));
      if (node.nodes[0]?.value === "from")
        features.push(`css.types.color.${node.value}.relative_syntax`);
    }
    if (node.type !== "word") return;
    const unit = parseValue.unit(node.value)?.unit;
    features.push(unit ? `css.types.length.${unit}` : `css.properties.${prop}.${node.value}`);
  });
  return features;
}

function featuresOf(node) {
  if (node.type === "decl") return [`css.properties.${node.prop}`, ...featuresOfValue(node)];
  if (node.type === "rule") {
    const names = node.selector.match(/(?<=:)[a-z][\w-]*/g) ?? [];
    if (node.selector.includes("&") || node.parent.type === "rule") names.push("nesting");
    return names.map((name) => `css.selectors.${name}`);
  }
  if (node.type !== "atrule") return [];
  const words = node.params.match(/(?<=\()[a-z-]+/g) ?? [];
  if (node.params.includes("style(")) words.push("style_queries_for_custom_properties");
  return [`css.at-rules.${node.name}`, ...words.map((word) => `css.at-rules.${node.name}.${word}`)];
}

/** `@supports not` holds what an old browser gets, so it guards nothing. */
const isGuarded = (node) =>
  node !== undefined &&
  ((node.name === "supports" && !/^not\b/.test(node.params)) || isGuarded(node.parent));

/** The vendor prefixes with which a declaration is repeated in its rule. */
const prefixesOf = ({ prop, parent }) =>
  ["-webkit-", "-moz-"].filter((prefix) => parent.some((other) => other.prop === prefix + prop));

/** The features above the floor that a style sheet uses outside `@supports`. */
export function stylesAboveFloor(css) {
  const found = [];
  postcss.parse(css).walk((node) => {
    if (isGuarded(node)) return;
    found.push(...featuresOf(node).filter((path) => isAboveFloor(path, prefixesOf(node))));
  });
  return [...new Set(found)];
}
