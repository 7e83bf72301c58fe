// What the page and its worker agree on.
import type { BotRecording } from "falling-blocks/bot";

export const SEEDS: readonly string[] = ["ash", "birch", "cedar", "elm", "fir"];
export const PIECES = 500;

/** The worker says when it asks the bot for a piece, and when a game has ended. */
export type Report =
  | { readonly kind: "turn"; readonly seed: string; readonly piece: number }
  | { readonly kind: "game"; readonly seed: string; readonly recording: BotRecording };

export const STARTER = `function bot(choices, state) {
  // The lower the cost, the better the choice.
  function cost(choice) {
    const rows = choice.cells.map(([row]) => row);
    const height = 20 - Math.min(...rows);
    return height;
  }
  choices.sort((a, b) => cost(a) - cost(b));
  return choices[0];
}
`;
