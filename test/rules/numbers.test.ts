import fc from "fast-check";
import { expect, test } from "vitest";
import { numberText } from "../../src/element/view/numbers.ts";

test.each(["en", "en-US", "en-GB"])("numbers in %s are written as Intl writes them", (lang) => {
  const expectSame = (value, decimals) => {
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    const format = new Intl.NumberFormat(lang, { ...digits, useGrouping: "min2" });
    expect(numberText(value, lang, decimals)).toBe(format.format(value));
  };
  for (const value of [0, 9999, 10_000, -10_000, 123_456_789]) expectSame(value, 0);
  fc.assert(
    fc.property(fc.integer(), fc.nat(2), (count, decimals) =>
      expectSame(count / 10 ** decimals, decimals),
    ),
    { seed: 1 },
  );
});
