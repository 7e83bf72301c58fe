// Loads a chart for the page and the tests, and says where its mistakes are.
import { checkMachine } from "falling-blocks/machine";

/** The error's message, with its line if the chart's own file threw it. */
function describe(error, file) {
  const [, path, line] = /\/\/[^/]+\/([^?:]+)[^:]*:(\d+)/.exec(error.stack) ?? [];
  const hasLine = path === file && !(error instanceof SyntaxError);
  return `${file}${hasLine ? `, line ${line}` : ""}: ${error.message}`;
}

/** The machine that a file exports, and the keys for its own events. Throws if it has any mistake. */
export async function loadChart(file) {
  const { default: machine, keys = {} } = await import(`./${file}`).catch((error) => {
    throw new Error(describe(error, file));
  });
  if (!machine) throw new Error(`${file} must have its chart as its default export.`);
  const faults = checkMachine(machine).map(
    ({ path, message }) => `${file}, at ${path.join(".") || "the top"}: ${message}`,
  );
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return { machine, keys };
}
