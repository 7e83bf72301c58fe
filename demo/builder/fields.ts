// The form beside the board.
import { find } from "../site/dom.ts";
import { checked, type Draft } from "./draft.ts";

const field = (name: string): HTMLInputElement => find(`#fields [name=${name}]`);
const hasTarget = (goal: string): boolean => goal === "lines" || goal === "time";

/** The form and a board as a draft. Throws a `Refusal` that names the field at fault. */
export function readFields(board: readonly string[]): Draft {
  const value = (name: string): string => (field(name).disabled ? "" : field(name).value);
  const plain = Object.fromEntries(
    ["rules", "seed", "queue", "held", "pieces"].map((name) => [name, value(name)]),
  );
  const goal = hasTarget(value("goal")) ? `${value("goal")}:${value("target")}` : value("goal");
  const gravity = value("gravity") === "custom" ? value("interval") : value("gravity");
  return checked({ ...plain, goal, gravity, board: board.join("/") }, field("undo").checked);
}

/** Sets some fields, by name. */
export function setFields(values: Readonly<Record<string, string | number | undefined>>): void {
  for (const [name, value] of Object.entries(values)) field(name).value = String(value ?? "");
}

export function writeFields({
  setup: { rules, seed, queue, held, pieces, goal = "", gravity },
  allowUndo,
}: Draft): void {
  const [kind, target = 1] = goal.split(":");
  const speed =
    typeof gravity === "number" ? { gravity: "custom", interval: gravity } : { gravity };
  setFields({
    rules: rules === "modern" ? "" : rules,
    seed,
    queue,
    held,
    pieces,
    goal: kind,
    target,
    ...speed,
  });
  field("undo").checked = allowUndo;
}

/** Disables the fields that the others leave without a meaning. */
export function disableIdleFields(): void {
  field("target").disabled = !hasTarget(field("goal").value);
  field("interval").disabled = field("gravity").value !== "custom";
  field("held").disabled = field("rules").value === "teaching";
}
