// Faults in how a state is written. XState passes over most of these in silence.
import { ACTIONS, DRIVER_EVENTS } from "../events.ts";
import {
  childrenOf,
  field,
  fieldsOf,
  isObject,
  isObjectPart,
  itemsOf,
  nameOf,
  type Part,
  transitionsOf,
} from "./config.ts";
import { cannotReplay, type Fault } from "./faults.ts";
import { suggest } from "./spelling.ts";

// prettier-ignore
const STATE_KEYS = [
  "on", "after", "always", "entry", "exit", "initial", "states", "type", "history", "target", "id",
  "tags", "onDone", "output", "meta", "description", "invoke", "route", "order",
  // These are for the top of a chart, but a whole chart may be used as a state of another.
  "context", "options", "version", "types", "schemas",
];
const TRANSITION_KEYS = ["target", "guard", "actions", "reenter", "meta", "description"];
const OUR_EVENTS = [...ACTIONS, ...DRIVER_EVENTS];
const STATE_TYPES = ["atomic", "compound", "parallel", "history", "final"];

/** The fields of a state that must be objects, each with an example. */
const OBJECT_FIELDS = {
  after: 'after: { 1000: "spawning" }',
  on: 'on: { hardDrop: "clearing" }',
  states: "states: { falling: {} }",
};

function faultIf(isWrong: boolean, { path }: Part, message: string): readonly Fault[] {
  return isWrong ? [{ path, message }] : [];
}

function unknownKeys(
  part: Part,
  kind: string,
  keys: readonly string[],
  advice: string,
): readonly Fault[] {
  const unknown = fieldsOf(part).filter((each) => !keys.includes(nameOf(each)));
  return unknown.map((each) => ({
    path: each.path,
    message: `A ${kind} has no "${nameOf(each)}". ${suggest(nameOf(each), keys, advice)}`,
  }));
}

function objectFaults(state: Part): readonly Fault[] {
  return Object.entries(OBJECT_FIELDS).flatMap(([key, example]) => {
    const part = field(state, key);
    const isWrong = part.value !== undefined && !isObject(part.value);
    return faultIf(isWrong, part, `"${key}" must be an object, as in ${example}.`);
  });
}

function typeFaults(state: Part): readonly Fault[] {
  const [type, target] = [field(state, "type"), field(state, "target")];
  const isHistory = type.value === "history" || !!field(state, "history").value;
  const needsInitial = childrenOf(state).length > 0 && type.value !== "parallel";
  const name = String(type.value);
  const advice = suggest(name, STATE_TYPES, `The types are ${STATE_TYPES.join(", ")}.`);
  if (type.value !== undefined && !STATE_TYPES.includes(name))
    return [{ path: type.path, message: `There is no type of state "${name}". ${advice}` }];
  return [
    ...faultIf(
      target.value !== undefined && !isHistory,
      target,
      '"target" belongs in a transition, under "on", "after" or "always".',
    ),
    ...faultIf(
      needsInitial && !field(state, "initial").value,
      field(state, "states"),
      'These states need an "initial" beside them, to say which one comes first.',
    ),
  ];
}

function eventFaults(event: Part): readonly Fault[] {
  const name = nameOf(event);
  const ours = OUR_EVENTS.find(
    (each) => each !== name && each.toLowerCase() === name.toLowerCase(),
  );
  return [
    ...faultIf(!!ours, event, `The game's event is "${ours}". Mind the capitals.`),
    ...faultIf(name === "always", event, '"always" goes beside "on", and not inside it.'),
    ...faultIf(name === "target", event, '"target" goes inside the braces of its event.'),
    ...faultIf(name === "wait", event, 'The driver keeps "wait" for itself. Choose another name.'),
    ...faultIf(name === "", event, 'A transition with no event goes under "always".'),
  ];
}

function transitionFaults(transition: Part): readonly Fault[] {
  const { value } = transition;
  const advice = `It may have ${TRANSITION_KEYS.join(", ")}.`;
  if (isObject(value)) return unknownKeys(transition, "transition", TRANSITION_KEYS, advice);
  const message = "A transition must be a state's name, or an object with a target or actions.";
  return faultIf(typeof value !== "string" && value !== undefined, transition, message);
}

export function shapeFaults(state: Part): readonly Fault[] {
  if (!isObjectPart(state))
    return [{ path: state.path, message: "A state must be an object, even an empty one: {}." }];
  const invoke = field(state, "invoke");
  const advice = 'An event goes inside "on", an action in "entry", and a state inside "states".';
  return [
    ...objectFaults(state),
    ...unknownKeys(state, "state", STATE_KEYS, advice),
    ...typeFaults(state),
    ...faultIf(itemsOf(invoke).length > 0, invoke, cannotReplay("`invoke`")),
    ...fieldsOf(field(state, "on")).flatMap(eventFaults),
    ...transitionsOf(state).flatMap(transitionFaults),
  ];
}
