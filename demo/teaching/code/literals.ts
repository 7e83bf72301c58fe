// Finds where a part of a value was written. `checkMachine` and the fixtures name a fault by a
// path of keys, and each object and list of the learner's is known by its node in the parser's tree.
import type { AnyNode } from "acorn";
import { type Place, placeOf } from "./mistake.ts";

/** The keys that lead from a value to a part of it: `["states", "falling", "on"]`. */
export type Path = readonly (string | number)[];

/** The entry of an object or a list with this key, as far as the text shows it. */
function entryOf(literal: AnyNode, key: string, value: unknown): Place | undefined {
  if (literal.type === "ArrayExpression") {
    // A spread shifts the items after it, so those can only be found by their value.
    const isShifted = literal.elements.some((item) => item?.type === "SpreadElement");
    const item = isShifted
      ? literal.elements.find((each) => each?.type === "Literal" && each.value === value)
      : literal.elements[Number(key)];
    return item ? placeOf(item) : undefined;
  }
  if (literal.type !== "ObjectExpression") return undefined;
  const property = literal.properties
    .filter((each) => each.type === "Property")
    .findLast(({ key: name }) => key === nameOf(name));
  if (!property) return undefined;
  // Underlining a whole state would hide the one word that matters.
  return placeOf(property.value.type === "Literal" ? property : property.key);
}

export function nameOf(key: AnyNode): string | undefined {
  if (key.type === "Identifier") return key.name;
  return key.type === "Literal" ? String(key.value) : undefined;
}

/** Whether a node sets this key of some object, as `state.on.freeze = …` sets `freeze`. */
function isAssignmentOf(key: string, node: AnyNode): boolean {
  if (node.type !== "AssignmentExpression" || node.left.type !== "MemberExpression") return false;
  return nameOf(node.left.property) === key;
}

/** An object's `states`, or else a new object, which is the key to nothing. No getter is run. */
function statesOf(value: unknown): object {
  return Object(Object.getOwnPropertyDescriptor(Object(value), "states")?.value);
}

export class Literals {
  readonly #nodes = new WeakMap<object, AnyNode>();
  /** XState copies the top of a chart, so that is known by its `states`, which the copy shares. */
  readonly #nodesByStates = new WeakMap<object, AnyNode>();
  readonly #tree: readonly AnyNode[];

  /** `tree` is every node of the text. */
  constructor(tree: readonly AnyNode[]) {
    this.#tree = tree;
  }

  note<Value extends object>(value: Value, node: AnyNode): Value {
    this.#nodes.set(value, node);
    this.#nodesByStates.set(statesOf(value), node);
    return value;
  }

  /** The place of the last key of a path, or else of the nearest thing around it. */
  placeOfPath(value: unknown, [key, ...rest]: Path): Place | undefined {
    const literal = this.#nodes.get(Object(value)) ?? this.#nodesByStates.get(statesOf(value));
    const opening = literal && { from: literal.start, to: literal.start + 1 };
    if (key === undefined) return opening;
    const part: unknown = Object(value)[key];
    const entry = (literal && entryOf(literal, String(key), part)) ?? this.#assigned(String(key));
    const inner = this.placeOfPath(part, rest);
    return (rest.length > 0 ? (inner ?? entry) : (entry ?? inner)) ?? opening;
  }

  /** Where a key was given to an object after that was made. */
  #assigned(key: string): Place | undefined {
    const assignment = this.#tree.findLast((node) => isAssignmentOf(key, node));
    return assignment?.type === "AssignmentExpression" ? placeOf(assignment.left) : undefined;
  }
}
