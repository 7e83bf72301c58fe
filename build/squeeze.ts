// A release's last step for the scripts that pages embed. It takes seconds, and saves about 4%.
import {
  type CallExpression,
  type ExpressionStatement,
  type FunctionDeclaration,
  type FunctionExpression,
  parse,
} from "acorn";
import { minify, type MinifyOptions } from "terser";

/** Names made of a few common letters compress better than names made of all 54 characters. */
const LETTERS = "etnrisoaclupdhfmg";

function nthName(index: number): string {
  const rest = Math.floor(index / LETTERS.length);
  return LETTERS[index % LETTERS.length] + (rest > 0 ? nthName(rest - 1) : "");
}

const OPTIONS: MinifyOptions = {
  ecma: 2020,
  // The last two are safe here: nothing calls `new` on a function, or reads a function's length.
  compress: { passes: 2, unsafe_arrows: true, keep_fargs: false },
  mangle: { nth_identifier: { get: nthName } },
  format: { ascii_only: true },
};

export async function squeeze(script: string): Promise<string> {
  return (await minify(script, OPTIONS)).code!;
}

/** The function declarations at the top level of a bundle, which is one function call. */
function topLevelFunctions(script: string): FunctionDeclaration[] {
  const call = (parse(script, { ecmaVersion: "latest" }).body.at(-1) as ExpressionStatement)
    .expression as CallExpression;
  const { body } = (call.callee as FunctionExpression).body;
  return body.filter((node) => node.type === "FunctionDeclaration");
}

/**
 * The same, and then again with arrow functions, which Terser can write shorter. An arrow function
 * isn't hoisted, so a module that uses a function above its definition then throws as it loads.
 */
export async function squeezeHarder(script: string): Promise<string> {
  let text = await squeeze(script);
  for (const { id, body, start, end, async, generator } of topLevelFunctions(text).reverse()) {
    if (async || generator || /\b(this|arguments)\b/.test(text.slice(start, end))) continue;
    const arrow = `let ${id.name}=${text.slice(id.end, body.start)}=>${text.slice(body.start, end)};`;
    text = text.slice(0, start) + arrow + text.slice(end);
  }
  return squeeze(text);
}
