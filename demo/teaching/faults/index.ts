// Tells the student what an edit has broken, and on which line. It is a script of its own, which
// imports none of the blocks, so it runs whatever state they are in.
import { find } from "../../site/dom.ts";
import { proofread } from "./proofread.ts";
import { type Fault, lineNumbersIn, linesNaming, sourceLines } from "./source.ts";

/** Where the names that a message quotes are most likely to have been typed. */
const EDITED = ["machine/chart", "testing/teaching", "testing/modern"];

let firstError: ErrorEvent | undefined;
let hasLoaded = false;

/** The line with a name that a message quotes, if just one line has it. */
function lineQuotedIn(message: string): number | undefined {
  const names = message.match(/(?<=["'.])\w+(?=["'])/g) ?? [];
  const places = EDITED.flatMap((module) => names.map((name) => linesNaming(module, name)));
  return places.find((lines) => lines.length === 1)?.[0];
}

/** XState catches errors and throws them again, so the event's own line may be in a library. */
function faultOf({ error, message, lineno }: ErrorEvent): Fault {
  if (!(error instanceof Error)) return { message };
  if (error.name === "SyntaxError") return { message: String(error), line: lineno };
  const readable = new Set(sourceLines().map(({ number }) => number));
  const calls = lineNumbersIn(error.stack ?? "");
  const isReadable = (line: number): boolean => readable.has(line);
  if (error.name !== "Error") return { message: String(error), line: calls.find(isReadable) };
  // A plain Error complains of a value, which wasn't written where a library was called.
  const line = lineQuotedIn(error.message) ?? calls.slice(0, 1).find(isReadable);
  return { message: error.message, line };
}

function misspelling(): Fault | undefined {
  try {
    return proofread();
  } catch {
    // A block that can't run has already failed in the page's own script.
    return undefined;
  }
}

/** A misspelt name comes first, as it is the cause of any error that follows. */
function showFault(): void {
  const fault = misspelling() ?? (firstError && faultOf(firstError));
  if (!fault) return;
  const source = sourceLines().find(({ number }) => number === fault.line);
  const place = fault.line ? `Line ${fault.line} of this file` : "An edit to this file";
  find("#fault p").textContent = `${place}: ${fault.message}`;
  find("#fault code").textContent = source?.text ?? "";
  find("#fault").hidden = false;
}

addEventListener("error", (event) => {
  if (firstError) return;
  firstError = event;
  if (hasLoaded) showFault();
});

addEventListener("DOMContentLoaded", () => {
  hasLoaded = true;
  showFault();
});
