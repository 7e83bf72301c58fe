// How `npm start` serves the lab. `npm test` uses the same settings.
import { parse } from "acorn";

/** The lab's own scripts, and not those of its packages. */
const OWN_SCRIPT = /^\/(examples\/)?[^/]+\.js$/;

/**
 * A browser reports a syntax error in an imported file without its place.
 * So such a file is replaced by one that throws the error with its line.
 */
const locateSyntaxErrors = {
  name: "locate-syntax-errors",
  transform({ path, body }) {
    if (!OWN_SCRIPT.test(path) || path.startsWith("/__")) return;
    try {
      parse(body, { ecmaVersion: "latest", sourceType: "module" });
    } catch ({ message, loc }) {
      const reason = message.replace(/ \(\d+:\d+\)$/, "");
      const lines = body
        .split(/\r?\n/)
        .map((text, index) => `${String(index + 1).padStart(4)} | ${text}`)
        .slice(Math.max(0, loc.line - 3), loc.line);
      const report = `${reason} on line ${loc.line}.\n\n${lines.join("\n")}`;
      return `throw new SyntaxError(${JSON.stringify(report)});`;
    }
  },
};

export default {
  // The capitals matter: given "localhost" or "127.0.0.1", the server listens to the whole network.
  hostname: "LocalHost",
  nodeResolve: true,
  plugins: [locateSyntaxErrors],
};
