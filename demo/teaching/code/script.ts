// Runs the learner's text, and finds the place in it of whatever goes wrong.
import { ChangeSet, Text } from "@codemirror/state";
import type { AnyNode } from "acorn";
import { duplicateKeys } from "./duplicates.ts";
import { REFUSED_GLOBALS } from "./globals.ts";
import { type Path, Literals } from "./literals.ts";
import { lineAround, type Mistake, type Place, PlacedError, placeOf } from "./mistake.ts";
import { editsFor, HOOKS, type Hooks } from "./rewrite.ts";
import { parseModule } from "./syntax.ts";
import { Watchdog } from "./watchdog.ts";

/** What stack traces call the script. */
const FILE = "your-code.js";
/** The innermost line and column of the script in a stack trace. */
const FRAME = /your-code\.js:(\d+):(\d+)/;

/** One text of the learner's. Its functions go on being watched for as long as a game calls them. */
export class Script {
  /** What the text exports, once it has run. */
  readonly exports: Record<string, unknown> = {};
  /** The last error that came out of the code. XState passes on only the words of a guard's. */
  lastError?: PlacedError;

  readonly #text: string;
  readonly #nodes: AnyNode[] = [];
  readonly #literals = new Literals(this.#nodes);
  readonly #watchdog = new Watchdog();
  readonly #hooks: Hooks;
  /** From the text to the script. */
  readonly #changes: ChangeSet;
  readonly #script: Text;
  /** Set once the code has been stopped. None of it runs again, so the page waits only once. */
  #stopped?: PlacedError;

  /** Throws a `PlacedError` for bad syntax. `edited` is what has changed since the text last ran. */
  constructor(text: string, edited: Place, modules: Hooks["modules"]) {
    this.#text = text;
    this.#hooks = {
      modules,
      exports: this.exports,
      call: (node, body) => this.#call(node, body),
      loop: (node) => this.#step(node),
      made: (node, value) => this.#literals.note(value, this.#nodes[node]!),
    };
    const edits = editsFor(parseModule(text, edited), text, this.#hooks, this.#nodes);
    this.#changes = ChangeSet.of(edits, text.length);
    this.#script = this.#changes.apply(Text.of(text.split("\n")));
  }

  /** What is almost surely a slip, though the text runs with it. */
  get warnings(): Mistake[] {
    return duplicateKeys(this.#nodes);
  }

  /** Runs the text from top to bottom. Throws a `PlacedError`. */
  run(): void {
    // The script starts on line 2. An indirect `eval` sees none of this module's variables.
    const opening = `(${HOOKS}, { ${Object.keys(REFUSED_GLOBALS)} }) => () => { "use strict";`;
    const source = `${opening}\n${this.#script}\n}\n//# sourceURL=${FILE}`;
    this.#call(0, () => (0, eval)(source)(this.#hooks, REFUSED_GLOBALS)());
  }

  /** Where the text wrote the part of `value` that a path leads to. */
  placeOfPath(value: unknown, path: Path): Place | undefined {
    return this.#literals.placeOfPath(value, path);
  }

  #call<Result>(node: number, body: () => Result): Result {
    try {
      return this.#watchdog.watch(() => {
        this.#step(node);
        return body();
      });
    } catch (error) {
      this.lastError = this.#placed(error, node);
      throw this.lastError;
    }
  }

  #step(node: number): void {
    if (this.#stopped) throw this.#stopped;
    const endless = this.#watchdog.step(node);
    if (endless === undefined) return;
    const kind = this.#nodes[endless]!.type.includes("Function") ? "function" : "loop";
    const message = `This ${kind} doesn't end, so it was stopped.`;
    this.#stopped = new PlacedError(message, this.#firstLineOf(endless));
    throw this.#stopped;
  }

  /** An error at the line that its stack names. With no stack, at the function that threw it. */
  #placed(error: unknown, node: number): PlacedError {
    if (error instanceof PlacedError) return error;
    const { message = String(error), stack = "" } = Object(error);
    const [, line, column] = FRAME.exec(stack)?.map(Number) ?? [];
    // A stack that has overflowed may name only the script's first line, which is ours.
    const isKnown = line && line > 1 && column;
    const place = isKnown ? this.#wordAt(line - 1, column) : this.#firstLineOf(node);
    return new PlacedError(message, place, { cause: error });
  }

  /** The word of the text at a line and a column of the script, or else its whole line. */
  #wordAt(line: number, column: number): Place {
    const { lines, length } = this.#script;
    const offset = this.#script.line(Math.min(line, lines)).from + column - 1;
    const from = this.#changes.invertedDesc.mapPos(Math.min(offset, length));
    const word = /^[\w$]+/.exec(this.#text.slice(from));
    return word ? { from, to: from + word[0].length } : lineAround(this.#text, from);
  }

  #firstLineOf(node: number): Place {
    const { from, to } = placeOf(this.#nodes[node]!);
    return { from, to: Math.min(to, lineAround(this.#text, from).to) };
  }
}
