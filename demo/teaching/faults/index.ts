// Tells the student what an edit has broken, and on which line. It is a script of its own, which
// imports none of the blocks, so it runs whatever state they are in.
import { find } from "../../site/dom.ts";
import { type Fault, proofread } from "./proofread.ts";
import { lineNumbersIn, sourceLines } from "./source.ts";

let firstError: ErrorEvent | undefined;
let hasLoaded = false;

function faultOf({ error, message, lineno }: ErrorEvent): Fault {
  if (!(error instanceof Error)) return { message };
  if (error.name === "SyntaxError") return { message: String(error), line: lineno };
  // A plain Error is thrown on purpose, by a line that is right, about something that isn't.
  if (error.name === "Error") return { message: error.message };
  const [line = 0] = lineNumbersIn(error.stack);
  return { message: String(error), line: sourceLines().has(line) ? line : undefined };
}

/** A misspelt name comes first, as it is the cause of any error that follows. */
function showFault(): void {
  const fault = proofread() ?? (firstError && faultOf(firstError));
  if (!fault) return;
  const place = fault.line ? `Line ${fault.line} of this file` : "An edit to this file";
  find("#fault p").textContent = `${place}: ${fault.message}`;
  find("#fault code").textContent = sourceLines().get(fault.line ?? 0) ?? "";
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
