// Our chart as a learner might leave it: with a state, an `after` and an event of their own.
import { chartSetup, machine } from "falling-blocks/machine";

const { config } = machine;
const states = structuredClone(config.states);
const { playing } = states;
playing.states.resting = { after: { 300: "spawning" } };
playing.states.clearing.always.at(-1).target = "resting";
playing.states.falling.on.sonicDrop = { actions: "hardDrop" };

export const LEARNERS = chartSetup.createMachine({ ...config, states });

/** Our chart after an edit. It has no limit on loops, as one written from nothing wouldn't. */
export function edited(edit, names = {}) {
  const { context, id, initial } = config;
  const chart = { context, id, initial, states: structuredClone(config.states) };
  edit(chart, chart.states.playing.states);
  return chartSetup.extend(names).createMachine(chart);
}
