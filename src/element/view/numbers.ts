// Numbers, times and dates, written as the page's language writes them.

const formats = new Map<string, Intl.NumberFormat>();

/** A page's first `Intl.NumberFormat` takes 14 ms, so these languages' numbers are written by hand. */
const ENGLISH = /^(en(-US|-GB)?)?$/;

/** A `lang` as `Intl` takes it. One that is missing or misspelt counts as English. */
export function localeOf(lang: string): string {
  if (ENGLISH.test(lang)) return lang || "en";
  try {
    return Intl.getCanonicalLocales(lang.trim().replace("_", "-"))[0]!;
  } catch {
    return "en";
  }
}

/** A number. From 10,000 on, its digits are in groups. */
export function numberText(value: number, lang: string, decimals = 0): string {
  if (ENGLISH.test(lang)) {
    const text = value.toFixed(decimals);
    return Math.abs(value) < 10_000 ? text : text.replace(/\B(?=(\d{3})+\b)/g, ",");
  }
  // Formats are kept, because making one takes a hundred times as long as using it.
  const key = lang + decimals;
  if (!formats.has(key)) {
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    formats.set(key, new Intl.NumberFormat(lang, { ...digits, useGrouping: "min2" }));
  }
  return formats.get(key)!.format(value);
}

/** Minutes and seconds. Like a stopwatch, it never rounds up. */
export function clockText(ms: number, lang: string, decimals = 0): string {
  const step = 10 ** (3 - decimals);
  const seconds = ((ms % 60_000) - (ms % step)) / 1000;
  const zero = seconds < 10 ? numberText(0, lang) : "";
  return `${numberText(Math.floor(ms / 60_000), lang)}:${zero}${numberText(seconds, lang, decimals)}`;
}
