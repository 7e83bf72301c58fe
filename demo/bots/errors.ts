// A worker's error in words, with its line if that is one of the student's.

interface Fault {
  readonly message: string;
  readonly lineno: number;
}

/** `new Function` puts two lines before the code. */
const HEADING_LINES = 2;

/** Firefox doesn't say why a worker's script won't parse. Compiling it here does, and runs none. */
function syntaxFaultOf(code: string): Fault {
  try {
    new Function(code);
    return { message: "The bot couldn't start.", lineno: Infinity };
  } catch (error) {
    const { lineNumber = Infinity } = Object(error);
    return { message: `${error}`, lineno: lineNumber - HEADING_LINES };
  }
}

export function describeError(event: Event, code: string): string {
  const { message, lineno } = event instanceof ErrorEvent ? event : syntaxFaultOf(code);
  const words = message.replace(/^uncaught (exception: )?/i, "").replace(/\.?$/, ".");
  if (lineno <= code.split("\n").length) return `Line ${lineno}: ${words}`;
  // The browser has read past the student's last line, looking for the end of something.
  if (words.includes("SyntaxError")) return "The text ends too soon. Is a bracket left open?";
  return words.replace(/^Error: /, "");
}
