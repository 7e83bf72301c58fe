// What each key and each button does: to the player's game, and to a replay that has controls.
import { isChallenge } from "../../engine/game.ts";
import { isOver, isPaused } from "../../machine/state.ts";
import type { GameHost } from "../host.ts";
import type { ReplayViewing } from "../viewing.ts";

type Commands<Subject> = Readonly<Record<string, (subject: Subject) => void>>;

/** A name that isn't here is one of the machine's actions. */
export const BUTTONS: Commands<GameHost> = {
  reset: (host) => host.reset(),
  undo: (host) => host.undo(),
  close: (host) => host.requestClose(),
  lastGame: (host) => host.restore(),
  watch: (host) => host.watch(host.recording, { controls: true }),
};

export const KEYS: Commands<GameHost> = {
  ...BUTTONS,
  pause: (host) => host.input(isPaused(host.snapshot) ? "resume" : "pause", "player"),
  // A slip of the finger must not end a long game, but a challenge is there to be retried.
  reset(host) {
    const { snapshot } = host;
    const isStopped = isPaused(snapshot) || isOver(snapshot);
    if (isStopped || isChallenge(snapshot.context.game.settings.setup)) host.reset();
  },
};

const togglePause = (replay: ReplayViewing): void => replay.setPaused(!replay.scene.isPaused);

/** Any other key or button does nothing to a replay. */
export const REPLAY_COMMANDS: Commands<ReplayViewing> = {
  left: (replay) => replay.seek(replay.scene.piece - 1),
  right: (replay) => replay.seek(replay.scene.piece + 1),
  pause: togglePause,
  resume: togglePause,
  hardDrop: togglePause,
};
