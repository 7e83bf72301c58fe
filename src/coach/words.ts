// A hint in words, for those who can't see the outline, or can't see how to get there.
import { type Placement, usesHold } from "../bot/placements.ts";
import type { Move } from "../bot/reach.ts";
import type { Strings } from "../element/config/strings.ts";
import { pieceText } from "../element/speech/phrases.ts";
import type { Game } from "../engine/game.ts";
import { format } from "../shared/text.ts";
import type { CoachStrings } from "./strings.ts";

/** The game's texts and the coach's. */
export type AllStrings = Strings & CoachStrings;

/** Moves by the names of their buttons, with repeats counted: "Rotate, Down ×17". */
function movesText(moves: readonly Move[], strings: AllStrings): string {
  const runs: { move: Move; count: number }[] = [];
  for (const move of moves) {
    const last = runs.at(-1);
    if (last?.move === move) last.count++;
    else runs.push({ move, count: 1 });
  }
  const texts = runs.map(({ move, count }) =>
    count > 1 ? format(strings["coach.repeated"], { move: strings[move], count }) : strings[move],
  );
  return texts.join(", ");
}

/** What to do with the piece of this game. */
export function hintText(game: Game, hint: Placement, strings: AllStrings): string {
  const place = pieceText({ ...game, active: hint.game.table.lastLock!.piece }, strings);
  const text = format(strings[usesHold(hint) ? "coach.holdFirst" : "coach.place"], { place });
  if (!hint.actions.includes("down")) return text;
  return `${text} ${format(strings["coach.moves"], { moves: movesText(hint.actions, strings) })}`;
}
