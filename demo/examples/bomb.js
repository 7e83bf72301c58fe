// Bomb: every sixth piece blows up when it locks, with the blocks around it.
import { addScore, describe, lastLock, setBoard } from "falling-blocks/engine";
import { chartSetup, machine } from "falling-blocks/machine";
import { assign, emit } from "xstate";

const EVERY = 6;
const POINTS_A_BLOCK = 10;

/** How many pieces must lock before the bomb comes. */
const fuse = ({ game }) => EVERY - 1 - ((lastLock(game)?.count ?? 0) % EVERY);

const explode = assign(({ context: { game } }) => {
  const { above, board, occupancy } = describe(game);
  const { cells, rows: cleared } = lastLock(game);
  // Rows that the bomb has cleared let its cells come down.
  const settled = (row) => row + cleared.filter((gone) => gone > row).length;
  const isHit = (row, column) =>
    cells.some(([r, c]) => Math.hypot(settled(r) - row, c - column) < 2);
  const rows = board.map((text, row) =>
    [...text].map((cell, column) => (isHit(row, column) ? "." : cell)),
  );
  const blasted = setBoard(game, [...above, ...rows]);
  const blocks = occupancy - describe(blasted).occupancy;
  return { game: addScore(blasted, blocks * POINTS_A_BLOCK) };
});

const setup = chartSetup.extend({
  guards: {
    isBomb: ({ context }) => fuse(context) === 0,
    isNoBomb: ({ context }) => fuse(context) > 0,
    hasBurnt: ({ context }) => fuse(context) !== context.figures?.["Bomb in"],
  },
  actions: {
    explode,
    showFuse: assign({
      figures: ({ context }) => ({ "Bomb in": fuse(context) }),
    }),
    // The page hears this as a chart-event, and could play a sound.
    bang: emit({ type: "bang" }),
  },
});

export default setup.createMachine({
  id: "bomb",
  context: machine.config.context,
  type: "parallel",
  states: {
    game: machine.config,
    bomb: {
      always: { guard: "hasBurnt", actions: "showFuse" },
      initial: "safe",
      states: {
        safe: { always: { guard: "isBomb", target: "armed" } },
        armed: {
          entry: assign({ banner: "Bomb!" }),
          exit: assign({ banner: null }),
          always: {
            guard: "isNoBomb",
            target: "safe",
            actions: ["explode", "bang"],
          },
        },
      },
    },
  },
});
