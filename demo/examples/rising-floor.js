// Rising floor: every ten seconds, a row with one gap pushes the stack up.
import { COLUMNS, describe, random, setBoard } from "falling-blocks/engine";
import { chartSetup, machine } from "falling-blocks/machine";
import { assign } from "xstate";

const raiseFloor = assign(({ context: { game, figures } }) => {
  const risen = figures.Risen + 1;
  // Unlike Math.random(), this gives a replay the same gap.
  const gap = Math.floor(random(game, risen) * COLUMNS);
  const newRow = "X".repeat(gap) + "." + "X".repeat(COLUMNS - gap - 1);
  const { above, board } = describe(game);
  const rows = [...above, ...board, newRow].slice(1);
  return { game: setBoard(game, rows), figures: { Risen: risen } };
});

export default chartSetup.extend({ actions: { raiseFloor } }).createMachine({
  id: "risingFloor",
  context: machine.config.context,
  // The game and the floor are two regions, which are active together.
  // A pause never leaves the floor's state, so its timer doesn't restart.
  type: "parallel",
  states: {
    game: machine.config,
    floor: {
      entry: assign({ figures: { Risen: 0 } }),
      initial: "still",
      states: {
        still: { after: { 9000: "rumbling" } },
        rumbling: {
          entry: assign({ banner: "Rising!" }),
          exit: assign({ banner: null }),
          after: { 1000: { target: "still", actions: "raiseFloor" } },
        },
      },
    },
  },
});
