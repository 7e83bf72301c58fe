export { countPages, fromFumen } from "./read.ts";
export { type Position, toFumen } from "./write.ts";
