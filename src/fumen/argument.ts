import { Refusal } from "../shared/validation.ts";

/**
 * Throws a `Refusal` unless the argument is plain data. An element would pass for that, because it
 * has a `board` too, but that is the one that its game began with.
 */
export function checkIsData(argument: unknown, name: string): void {
  const isObject = typeof argument === "object" && argument !== null && !Array.isArray(argument);
  if (isObject && "table" in argument)
    throw new Refusal(name, argument, "a setup or a state: describe(game) makes one of a game");
  if (isObject && !("state" in argument)) return;
  throw new Refusal(name, argument, "a setup or a state, such as an element's `state`");
}
