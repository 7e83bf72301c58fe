import type { Setup } from "falling-blocks/engine";
import type { GameMachine } from "falling-blocks/machine";

/** What the learner's text gives, once it has run. */
export interface Work {
  readonly machine: GameMachine;
  readonly exports: Readonly<Record<string, unknown>>;
}

/** How a check went wrong, in the game's words. */
export interface Failure {
  readonly tried: string;
  readonly expected: string;
  readonly actual: string;
}

export interface Check {
  /** What is true of a right answer. */
  readonly claim: string;
  /** Gives nothing if the claim holds. */
  readonly run: (work: Work) => Failure | undefined | Promise<Failure | undefined>;
}

/** A lesson, or one of the games of the free editor. Its three texts are HTML. */
export interface Lesson {
  /** Its name in the page's address and in saved work, so it must never change. */
  readonly id: string;
  readonly title: string;
  /** What is wrong in play, and how to see it. */
  readonly problem: string;
  /** The one new idea, with an example. */
  readonly idea: string;
  readonly task: string;
  /** The game beside the editor. */
  readonly setup: Setup;
  /** A button under the game, for what a player can't do with a key. */
  readonly tool?: "staleTimer" | "hide";
  /** The code to start from. */
  readonly start: string;
  /** A free game has none. */
  readonly answer?: string;
  readonly checks: readonly Check[];
  /** Whether the next lesson changes what this one's checks ask for. */
  readonly isReplacedLater?: boolean;
  /** Checks of earlier lessons that must still hold. They are shown only if they fail. */
  readonly stillHolds?: readonly Check[];
  /** Data that the text exports, besides a machine or in place of one. */
  readonly data?: {
    readonly name: string;
    /** Throws a `Refusal` for bad data. If the data makes the game, it returns its machine. */
    readonly read: (data: unknown) => GameMachine | void;
  };
}

/** The code with some parts replaced. Each part must occur exactly once, or this throws. */
export function edited(code: string, ...edits: (readonly [part: string, by: string])[]): string {
  return edits.reduce((text, [part, by]) => {
    const pieces = text.split(part);
    if (pieces.length !== 2) throw new Error(`The code must have this exactly once: ${part}`);
    return pieces.join(by);
  }, code);
}
