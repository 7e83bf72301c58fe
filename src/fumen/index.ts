// The entry `falling-blocks/fumen`: the text format in which players share boards.
export { puzzleFromFumen } from "./exercise.ts";
export { countPages, fromFumen } from "./read.ts";
export { type Position, toFumen } from "./write.ts";
