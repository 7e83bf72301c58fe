// A host's own XState, used on our machine. It must compile under every version that we accept.
import type { FallingBlocks } from "falling-blocks";
import { chartSetup, Driver, initialContext, machine, run } from "falling-blocks/machine";
import { assign, createActor, waitFor } from "xstate";

declare const game: FallingBlocks;

createActor(machine).start().send({ type: "left" });
void waitFor(game.actor, (snapshot) => snapshot.matches("paused"));

game.machine = machine.provide({ actions: { spendRestart: assign({ restarts: 0 }) } });

const mySetup = chartSetup.extend({ guards: { isLate: ({ context }) => context.now > 1000 } });
const mine = mySetup.createMachine({
  context: ({ input }) => initialContext(input),
  initial: "countdown",
  states: {
    countdown: { after: { 1000: "floating" } },
    floating: { entry: "spawnPiece", on: { sonicDrop: { guard: "isLate", actions: "hardDrop" } } },
  },
});
game.machine = mine;
game.input("sonicDrop");
run({ version: 1, inputs: [[0, "sonicDrop"]] }, { machine: mine });
new Driver({ version: 1 }, { machine: mine });

// A chart may keep values of its own, and show figures and a banner.
chartSetup.createMachine({
  context: ({ input }) => ({ ...initialContext(input), lives: 3 }),
  on: { hit: { actions: assign(({ context }) => ({ figures: { Lives: context.lives - 1 } })) } },
});

// @ts-expect-error: there is no such guard.
mySetup.createStateConfig({ on: { left: { guard: "isEarly" } } });
// @ts-expect-error: the context has no such field.
void game.actor.getSnapshot().context.lives;
// @ts-expect-error: there is no such state.
game.actor.getSnapshot().matches("sleeping");
