// Numbers and times, written as the page's language writes them.

const formats = new Map<string, Intl.NumberFormat>();

function createFormat(lang: string, decimals: number): Intl.NumberFormat {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  try {
    return new Intl.NumberFormat(lang.trim().replace("_", "-"), { ...digits, useGrouping: "min2" });
  } catch {
    // No language is given, or one that is misspelt.
    return createFormat("en", decimals);
  }
}

/** Formats are kept, because making one takes a hundred times as long as using it. */
export function numberText(value: number, lang: string, decimals = 0): string {
  const key = `${lang} ${decimals}`;
  if (!formats.has(key)) formats.set(key, createFormat(lang, decimals));
  return formats.get(key)!.format(value);
}

/** Minutes and seconds. Like a stopwatch, it never rounds up. */
export function clockText(ms: number, lang: string, decimals = 0): string {
  const step = 10 ** (3 - decimals);
  const seconds = ((ms % 60_000) - (ms % step)) / 1000;
  const zero = seconds < 10 ? numberText(0, lang) : "";
  return `${numberText(Math.floor(ms / 60_000), lang)}:${zero}${numberText(seconds, lang, decimals)}`;
}
