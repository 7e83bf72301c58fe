// Countdown: 3, 2, 1, and then the game.
import { chartSetup, machine } from "falling-blocks/machine";
import { assign } from "xstate";

/** A state that shows a number for one second. */
const second = (banner, next) => ({
  entry: assign({ banner }),
  after: { 1000: next },
});

export default chartSetup.createMachine({
  id: "countdown",
  context: machine.config.context,
  initial: "countdown",
  states: {
    countdown: {
      initial: "three",
      states: {
        three: second("3", "two"),
        two: second("2", "one"),
        one: second("1", "#game"),
      },
      exit: assign({ banner: null }),
    },
    // The whole of the usual chart is one state of this one.
    game: machine.config,
  },
});
