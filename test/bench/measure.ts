// Timing and printing, for all the benchmarks.

export const ROUNDS = Number(process.env.ROUNDS ?? 7);

/** The middle value, or the mean of the middle two. */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** The CPU seconds that a call takes, on all of this process's threads. */
export function cpuSeconds(call) {
  const before = process.cpuUsage();
  call();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** Measures each contender in turn, round after round, so that all meet the same noise. Returns the median of each figure. */
export async function interleaved(contenders, measure, rounds = ROUNDS) {
  const samples = contenders.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, contender] of contenders.entries())
      samples[index].push(await measure(contender, round));
  }
  return samples.map((list) =>
    Object.fromEntries(
      Object.keys(list[0]).map((name) => [name, median(list.map((sample) => sample[name]))]),
    ),
  );
}

const shown = (value) =>
  typeof value === "number" ? value.toLocaleString("en", { maximumSignificantDigits: 3 }) : value;

/** Prints one row of a Markdown table. */
export function row(...cells) {
  console.log(`| ${cells.map(shown).join(" | ")} |`);
}

export function heading(...names) {
  console.log();
  row(...names);
  row(...names.map(() => "---"));
}

/** A row that sets our figure, and the floor's if there is one, against another's. */
export function compare(figure, ours, theirs, floor) {
  const ratioOf = (value) => `${shown(value / theirs)}x`;
  row(figure, ours, theirs, ratioOf(ours), ...(floor === undefined ? [] : [ratioOf(floor)]));
}
