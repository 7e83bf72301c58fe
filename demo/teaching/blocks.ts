// What the page takes from the readable blocks, beyond the public entries. The blocks are the
// package's own source, and the page shows their insides on purpose.
export { shapeOf, TETROMINOES } from "../../src/engine/pieces.ts";
export { freeze } from "../../src/machine/own/valid-context.ts";
export { svg } from "../../src/shared/dom.ts";
export { written } from "../../src/testing/facts.ts";
export { cleanFixture, worstOf } from "../../src/testing/fixture.ts";
export {
  type Finding,
  machinePlayer,
  perform,
  setupOf,
  type Trial,
} from "../../src/testing/perform.ts";
export { fields, parseOrThrow, wholeNumber } from "../../src/shared/validation.ts";
