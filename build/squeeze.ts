// A release's last step for the scripts that pages embed. It takes seconds, and saves about 4%.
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
