// A check's steps, told in words: a fixture's, or a lesson's.
import type { Setup } from "falling-blocks/engine";
import type { Check } from "falling-blocks/testing";

const NAMES: Readonly<Record<string, string>> = {
  rotateCw: "rotate",
  rotateCcw: "rotate back",
  hardDrop: "hard drop",
  keepTimer: "keep the next gravity event",
  deliverTimer: "deliver it",
  staleGravity: "send the last piece's gravity timer",
  staleLock: "send the last piece's lock timer",
  row: "anchor row",
  column: "anchor column",
};

/** What some steps do. Waits in a row are added up, and so are repeats of one action. */
export function stepsInWords(steps: readonly unknown[] = []): string {
  const runs: { name: string; amount: number }[] = [];
  for (const step of steps) {
    if (typeof step !== "string" && typeof step !== "number") continue;
    const [name, amount] = typeof step === "number" ? ["wait", step] : [NAMES[step] ?? step, 1];
    if (runs.at(-1)?.name === name) runs.at(-1)!.amount += amount;
    else runs.push({ name, amount });
  }
  const words = runs.map(({ name, amount }) =>
    name === "wait" ? `wait ${amount / 1000} s` : amount > 1 ? `${name} × ${amount}` : name,
  );
  return words.join(", ") || "nothing";
}

/** What a check expects in the end. */
export function endInWords({ steps = [] }: Check): string {
  const facts = Object.entries(steps.findLast((step) => typeof step === "object") ?? {});
  const stack = (rows: unknown[]): string =>
    rows.length > 0 ? `a stack of height ${rows.length}` : "no stack";
  const words = facts.map(([fact, value]) =>
    Array.isArray(value) ? stack(value) : `${NAMES[fact] ?? fact} ${value ?? "none"}`,
  );
  return words.join(", ") || "nothing";
}

/** What to tell a reader who has loaded a check into the game. */
export function adviceFor(check: Check, { gravity }: Setup): string {
  const advice = [`Do: ${stepsInWords(check.steps)}.`];
  if (gravity === "off") advice.push("Gravity is off, so take your time.");
  if (check.steps?.includes("keepTimer"))
    advice.push("Only the fixture can keep an event back; the inspector shows the identities.");
  if (check.steps?.includes("reset")) advice.push("For its reset, load it again.");
  return [...advice, "Restart brings back an ordinary game."].join(" ");
}

/** The id of a fixture's section. */
export const anchorOf = (name: string): string =>
  `fixture-${name.toLowerCase().replaceAll(" ", "-")}`;
