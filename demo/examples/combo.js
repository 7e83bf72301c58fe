// Combo: clear rows with one piece after another, for more points each time.
import { addScore, lastLock } from "falling-blocks/engine";
import { chartSetup, initialContext, machine } from "falling-blocks/machine";
import { assign } from "xstate";

const POINTS_A_STEP = 50;

const hasNewLock = ({ context: { game, locksSeen } }) =>
  (lastLock(game)?.count ?? 0) > locksSeen;

const countLock = assign(({ context: { game, figures } }) => {
  const { count, rows } = lastLock(game);
  const combo = rows.length > 0 ? figures.Combo + 1 : 0;
  const isChain = combo > 1;
  return {
    locksSeen: count,
    figures: { Combo: combo },
    banner: isChain ? `Combo ×${combo}` : null,
    game: isChain ? addScore(game, (combo - 1) * POINTS_A_STEP) : game,
  };
});

const setup = chartSetup.extend({
  guards: { hasNewLock },
  actions: { countLock },
});

export default setup.createMachine({
  id: "combo",
  // The usual context, and two values of our own.
  context: ({ input }) => ({
    ...initialContext(input),
    locksSeen: 0,
    figures: { Combo: 0 },
  }),
  type: "parallel",
  states: {
    game: machine.config,
    // This region only watches: `always` is asked after every step.
    counter: { always: { guard: "hasNewLock", actions: "countLock" } },
  },
});
