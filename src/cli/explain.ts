// Says why a recording's file was refused, and where in it the fault is.
import { findNodeAtLocation, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { isCutShort } from "../machine/recording.ts";
import { Refusal } from "../shared/validation.ts";

/** Finding a field's line builds a tree of the whole text. Past this length its name has to do. */
const LONGEST_SEARCHED = 1_000_000;

const SYSTEM_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  EISDIR: "It is a folder, not a file.",
  ERR_ENCODING_INVALID_ENCODED_DATA: "It isn't text in UTF-8 or UTF-16. Save it as UTF-8.",
};

interface Fault {
  readonly message: string;
  readonly offset?: number | undefined;
}

/** The first place where a text isn't JSON. */
function syntaxFault(text: string): Fault | undefined {
  let fault: Fault | undefined;
  function onError(code: number, offset: number, length: number): never {
    const words = printParseErrorCode(code).replace(/(?<=.)[A-Z]/g, " $&");
    const isAtEnd = offset === text.length || (offset + length === text.length && isCutShort(text));
    const cause = isAtEnd ? "it ends too soon" : words.toLowerCase();
    fault = { message: `This isn't JSON: ${cause}.`, offset };
    throw new Error(fault.message);
  }
  try {
    visit(text, { onError });
  } catch {
    // The search ends at the first fault, or in a text nested too deeply to walk.
  }
  return fault;
}

/** Where the value of a field such as `inputs[3][1]` starts. */
function offsetOf(field: string, text: string): number | undefined {
  if (text.length > LONGEST_SEARCHED) return undefined;
  const keys = field.match(/[^.[\]]+/g) ?? [];
  const path = keys.map((key) => (/^\d+$/.test(key) ? Number(key) : key));
  try {
    const tree = parseTree(text)!;
    return (findNodeAtLocation(tree, path) ?? findNodeAtLocation(tree, ["setup", ...path]))?.offset;
  } catch {
    // The text is nested too deeply to walk.
    return undefined;
  }
}

function faultOf(error: NodeJS.ErrnoException, text: string): Fault {
  const { message } = error;
  if (!(error instanceof Refusal)) return { message: SYSTEM_FAULTS[error.code ?? ""] ?? message };
  if (!text.trim()) return { message: "It is empty, but must be a recording in JSON." };
  if (/^\s*</.test(text)) return { message: "It is a web page, but must be a recording in JSON." };
  if (error.field === "recording") return syntaxFault(text) ?? { message };
  return { message, offset: offsetOf(error.field, text) };
}

/** A message that gives the cause and its place, as `name:line:column` where that is known. */
export function explain(error: Error, name: string, text: string): string {
  const { message, offset } = faultOf(error, text);
  if (offset === undefined) return `${name}: ${message}`;
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `${name}:${lines.length}:${lines.at(-1)!.length + 1}: ${message}`;
}
