// What the inspector's buttons do, and when each is offered.
import { isOver } from "../machine/state.ts";
import type { TimeTravel } from "./time-travel.ts";

export interface Command {
  readonly name: string;
  isOffered(travel: TimeTravel): boolean;
  run(travel: TimeTravel, speed: number): void;
}

/** A command that goes to a moment, and is offered when there is one. */
function jump(name: string, find: (travel: TimeTravel) => number | undefined): Command {
  return {
    name,
    isOffered: (travel) => find(travel) !== undefined,
    run: (travel) => travel.seek(find(travel)!),
  };
}

/** The two commands that go to the nearest lock, or to the nearest one that cleared rows. */
function jumpsTo(kind: "lock" | "clear"): Command[] {
  const counts = (hasCleared: boolean): boolean => kind === "lock" || hasCleared;
  const previous = ({ history, index }: TimeTravel): number | undefined =>
    history.locks.findLast((lock) => lock.index < index && counts(lock.hasCleared))?.index;
  const next = ({ history, index }: TimeTravel): number | undefined =>
    history.locks.find((lock) => lock.index > index && counts(lock.hasCleared))?.index;
  return [jump(`Previous ${kind}`, previous), jump(`Next ${kind}`, next)];
}

export const STEPS: readonly Command[] = [
  {
    name: "Pause",
    isOffered: ({ isLive, isPlayingBack }) => isLive || isPlayingBack,
    run: (travel) => travel.pause(),
  },
  jump("Step back", ({ index }) => (index > 0 ? index - 1 : undefined)),
  jump("Step forward", ({ index, isInPast }) => (isInPast ? index + 1 : undefined)),
  jump("Latest", ({ isInPast }) => (isInPast ? Infinity : undefined)),
];

export const PLAY_BACK: Command = {
  name: "Play back",
  isOffered: ({ history, isPlayingBack }) => history.length > 0 && !isPlayingBack,
  run: (travel, speed) => travel.playBack(speed),
};

export const PLAY_ON: Command = {
  name: "Play on from here",
  isOffered: ({ isLive, snapshot }) => !isLive && !isOver(snapshot),
  run: (travel) => travel.playOn(),
};

export const JUMPS: readonly Command[] = [...jumpsTo("lock"), ...jumpsTo("clear")];
