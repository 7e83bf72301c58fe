// What the keys and buttons do, where that is more than one action of the machine.
import { isChallenge } from "../../engine/game.ts";
import { isOver, isPaused } from "../../machine/state.ts";
import type { Controller } from "../controller.ts";

export type Commands = Readonly<Record<string, (controller: Controller) => void>>;

export const BUTTON_COMMANDS: Commands = {
  reset: (controller) => controller.reset(),
  undo: (controller) => controller.undo(),
  close: (controller) => controller.requestClose(),
};

export const KEY_COMMANDS: Commands = {
  ...BUTTON_COMMANDS,
  pause(controller) {
    controller.input(isPaused(controller.game.snapshot) ? "resume" : "pause", "player");
  },
  // The key does nothing during a free game, so that a wrong key can't end a long one.
  // A challenge is meant to be retried, so there it always restarts.
  reset(controller) {
    const { snapshot } = controller.game;
    const isStopped = isPaused(snapshot) || isOver(snapshot);
    if (isStopped || isChallenge(snapshot.context.game.settings.setup)) controller.reset();
  },
};
