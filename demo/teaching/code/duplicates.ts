// Finds a key that an object has twice. JavaScript keeps the later one and says nothing, so a second
// `on`, or a second line for one event, makes the first vanish.
import type { AnyNode, ObjectExpression } from "acorn";
import { nameOf } from "./literals.ts";
import { type Mistake, placeOf } from "./mistake.ts";

function duplicatesIn({ properties }: ObjectExpression): Mistake[] {
  const keys = properties.flatMap((property) =>
    property.type === "Property" && property.kind === "init" && !property.computed
      ? property.key
      : [],
  );
  const names = keys.map(nameOf);
  const overwritten = keys.filter((key, index) => names.lastIndexOf(nameOf(key)) > index);
  return overwritten.map((key) => ({
    message: `This ${nameOf(key)} is ignored, because the same object has another after it. Join the two.`,
    place: placeOf(key),
  }));
}

/** Each key that a later one overwrites. `nodes` is every node of the text. */
export function duplicateKeys(nodes: readonly AnyNode[]): Mistake[] {
  return nodes.flatMap((node) => (node.type === "ObjectExpression" ? duplicatesIn(node) : []));
}
