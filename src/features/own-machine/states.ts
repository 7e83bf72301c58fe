// The states of a chart of one's own, and what a screen reader is told when they change.
import type { AnyStateNode, StateValue } from "xstate";
import { type Announcement, isSameGame } from "../../element/speech/news.ts";
import { sentences } from "../../element/speech/phrases.ts";
import { machine } from "../../machine/chart.ts";
import { isPlaying } from "../../machine/state.ts";

/** The name of every active state, in every region. */
export function activeStates(value: StateValue = {}): string[] {
  if (typeof value === "string") return [value];
  return Object.entries(value).flatMap(([name, inner]) => [name, ...activeStates(inner)]);
}

/** The innermost active state of each region. */
function activeLeaves(value: StateValue = {}): string[] {
  return typeof value === "string" ? [value] : Object.values(value).flatMap(activeLeaves);
}

function namesIn({ states }: AnyStateNode): string[] {
  return Object.values(states).flatMap((state) => [state.key, ...namesIn(state)]);
}

/** The standard chart's states. The core announces these itself, in the page's language. */
const STANDARD_STATES = namesIn(machine.root);

/** The chart's own states that have been entered, a new banner, and figures that a press changed. */
export function describeChartChange({ told, now, topic }: Announcement): string {
  if (now.screen) return "";
  const { banner, figures = {} } = now.own.context;
  // A player who has just arrived hears everything, so there is no earlier scene to compare with.
  const before = topic !== "situation" && isSameGame(told, now) ? told.own : undefined;
  const known = [...STANDARD_STATES, ...activeLeaves(before?.value)];
  const entered = activeLeaves(now.own.value).filter((name) => !known.includes(name));
  // A figure may change constantly, so it is spoken only after a press that didn't move the piece.
  const changed = Object.entries(topic === "refusal" ? figures : {}).filter(
    ([label, value]) => value !== before?.context.figures?.[label],
  );
  // A new banner says it in the author's words, so the states' names aren't needed.
  const newBanner = banner !== before?.context.banner && banner;
  return sentences(
    newBanner || (isPlaying(now.own) && sentences(...entered)),
    ...changed.map(([label, value]) => `${label} ${value}`),
  );
}
