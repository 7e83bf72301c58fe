// Avalanche: clearing a row shakes the stack, and every loose block tumbles.
// Each row that this fills is worth more than the last. So build high and
// full of holes, and then dare to set it off.
import { addScore, describe, setBoard } from "falling-blocks/engine";
import { chartSetup, initialContext, machine } from "falling-blocks/machine";
import { assign } from "xstate";

const rowsOf = (game) => [...describe(game).above, ...describe(game).board];
const isFull = (row) => !row.includes(".");

/** The rows once each block with a gap below it has fallen one step. */
const tumbled = (rows) =>
  rows.map((text, row) =>
    [...text].map((cell, column) => {
      const isLoose = rows.slice(row).some((below) => below[column] === ".");
      return isLoose ? (rows[row - 1]?.[column] ?? ".") : cell;
    }),
  );

const tumble = (game) => setBoard(game, tumbled(rowsOf(game)));

const crushRow = assign(({ context: { game, chain, figures } }) => {
  const rows = rowsOf(game);
  const rest = rows.toSpliced(rows.findLastIndex(isFull), 1);
  const length = chain + 1;
  return {
    game: addScore(setBoard(game, rest), 200 * length),
    chain: length,
    banner: `Avalanche ×${length}`,
    figures: { Record: Math.max(figures.Record, length) },
  };
});

const setup = chartSetup.extend({
  guards: {
    hasCleared: ({ context }) => describe(context.game).lines > context.lines,
    hasLooseBlock: ({ context }) => tumble(context.game) !== context.game,
    hasFullRow: ({ context }) => rowsOf(context.game).some(isFull),
  },
  actions: {
    crushRow,
    tumble: assign({ game: ({ context }) => tumble(context.game) }),
    noteLines: assign({ lines: ({ context }) => describe(context.game).lines }),
    endChain: assign({ chain: 0, banner: null }),
  },
});

/** A transition that acts, and then starts its state's timer again. */
const again = (guard, actions, target) => ({
  guard,
  actions,
  target,
  reenter: true,
});

export default setup.createMachine({
  id: "avalanche",
  context: ({ input }) => ({
    ...initialContext(input),
    lines: 0,
    chain: 0,
    figures: { Record: 0 },
  }),
  type: "parallel",
  states: {
    game: machine.config,
    stack: {
      initial: "calm",
      states: {
        calm: {
          // A new clear that comes sooner than this adds to the same chain.
          after: { 1000: { actions: "endChain" } },
          always: {
            guard: "hasCleared",
            target: "shaking",
            actions: "noteLines",
          },
        },
        shaking: { after: { 300: "tumbling" } },
        tumbling: {
          after: {
            60: [
              again("hasLooseBlock", "tumble", "tumbling"),
              { target: "crushing" },
            ],
          },
        },
        crushing: {
          after: {
            250: [
              again("hasFullRow", "crushRow", "crushing"),
              { target: "calm" },
            ],
          },
        },
      },
    },
  },
});
