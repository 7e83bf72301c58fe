// Generated charts: ours with random changes, and small ones from nothing. Many are nonsense.
import { addScore, describe, setBoard } from "falling-blocks/engine";
import { chartSetup, initialContext, machine } from "falling-blocks/machine";
import fc from "fast-check";
import * as x from "xstate";

const count = ({ context }) => context.count + 1;
const garbage = ({ context: { game } }) =>
  setBoard(game, [...describe(game).board.slice(3), ...Array(3).fill("XXXX..XXXX")]);

/** Actions of a chart's own that a replay can follow. */
const PURE = {
  count: x.assign({ count }),
  show: x.assign(({ context }) => ({ figures: { At: context.now }, banner: `${context.count}` })),
  score: x.assign({ game: ({ context }) => addScore(context.game, context.count + 1) }),
  garbage: x.assign({ game: garbage }),
  hurry: x.assign({ gravityAt: ({ context }) => context.now + 33.3 }),
  tell: x.emit(({ context }) => ({ type: "told", at: context.now })),
  ping: x.raise({ type: "ping" }),
  pingLater: x.raise({ type: "ping" }, { delay: 70, id: "later" }),
  pauseLater: x.raise({ type: "pause" }, { delay: 300 }),
  cancelPing: x.cancel("later"),
  queue: x.enqueueActions(({ enqueue, check }) => check("isOdd") && enqueue("count")),
  effect() {},
};

/** And those that it can't. */
const IMPURE = {
  send: x.sendTo(({ self }) => self, { type: "ping" }, { delay: 5 }),
  selfSend: ({ self }) => self.send({ type: "ping" }),
  spawn: x.enqueueActions(({ enqueue }) => enqueue.spawnChild(x.fromCallback(() => {}))),
  write: ({ context }) => context.count++,
  never: x.raise({ type: "ping" }, { delay: () => NaN }),
};

const guards = {
  isOdd: ({ context }) => context.count % 2 === 1,
  isOddSecond: ({ context }) => context.now % 2000 >= 1000,
};

const setup = chartSetup.extend({ actions: { ...PURE, ...IMPURE }, guards });
const context = ({ input }) => ({ ...initialContext(input), count: 0 });

const oneOf = (names) => fc.constantFrom(...names);
const often = (weight, arbitrary) => ({ weight, arbitrary });
const sometimes = (fields) => fc.record(fields, { requiredKeys: [] });

export const OWN_EVENTS = ["ping", "cheat.up"];
const event = oneOf([
  ...["ping", "cheat.*", "*", "left", "hardDrop", "pause", "hide", "press", "repeat"],
  ...["gravity", "lock", "clear", "timeUp", "buffered"],
]);
const action = fc.oneof(
  often(40, oneOf(Object.keys(PURE))),
  often(15, oneOf(Object.keys(machine.implementations.actions))),
  often(1, oneOf(Object.keys(IMPURE))),
);
const actions = fc.array(action, { maxLength: 2 });
const guard = oneOf([...Object.keys(guards), "canHold", "hasLanded", "isCurrent"]);

/** A state whose transitions lead to these targets. */
function state(targets) {
  const target = oneOf(targets);
  const transition = sometimes({ target, guard, actions, reenter: fc.boolean() });
  const always = fc.option(fc.record({ target, guard }), { nil: undefined, freq: 2 });
  const plain = { maxKeys: 3, noNullPrototype: true };
  return sometimes({
    entry: actions,
    exit: actions,
    on: fc.dictionary(event, transition, plain),
    after: fc.dictionary(oneOf(["0", "40", "40", "333", "333", "1500"]), transition, plain),
    always: fc.oneof(often(3, fc.constant(undefined)), often(1, always)),
  });
}

const region = fc
  .record({ a: state(["a", "b"]), b: state(["a", "b", "b", "end"]) })
  .map((states) => ({ initial: "a", states: { ...states, end: { type: "final" } } }));

const inPlaying = state(["falling", "falling", "spawning", "own", "own", "#game.gameOver"]);

const changed = fc
  .record({ own: inPlaying, more: inPlaying, where: oneOf(["falling", "locking", "clearing"]) })
  .map(({ own, more, where }) => {
    const states = structuredClone(machine.config.states);
    const inner = states.playing.states;
    inner.own = own;
    inner[where].on = { ping: "own", ...inner[where].on, ...more.on };
    inner[where].after = more.after;
    return { id: "game", initial: "playing", states };
  });

/** Configs, which fast-check can shrink and print. */
export const chartConfigs = fc.oneof(
  often(3, changed),
  often(1, region),
  often(
    3,
    fc.record({ type: fc.constant("parallel"), states: fc.record({ region, game: changed }) }),
  ),
);

export const machineOf = (chart) => setup.createMachine({ ...chart, context });
