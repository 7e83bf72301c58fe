// What a bot is shown, and how its answer is read.
import { hiddenRows } from "../engine/board.ts";
import { describe, type Description } from "../engine/describe.ts";
import type { Game } from "../engine/game.ts";
import type { Cell } from "../engine/kicks.ts";
import { type Row, rowToText } from "../engine/row.ts";
import { Refusal } from "../shared/validation.ts";
import { type Placement, usesHold, waysToPlay } from "./placements.ts";

/** One way to play a turn, and how things would stand after its lock. */
export interface Choice {
  /** The four cells that the piece locks on. */
  readonly cells: readonly Cell[];
  /** Whether it is the piece that Hold brings. */
  readonly hold: boolean;
  /** The 20 rows, with the full ones gone. */
  readonly board: readonly string[];
  /** The game's lines in all. */
  readonly lines: number;
}

/** What a player can see. The seed is left out, because it tells every piece to come. */
export type BotState = Omit<Description, "seed">;

/** A player. It returns one of `choices`. */
export type Bot = (choices: Choice[], state: BotState) => Choice;

/** Returns the bot, or throws a `Refusal` if it is something else. */
export function checkedBot(bot: Bot): Bot {
  if (typeof bot === "function") return bot;
  throw new Refusal("bot", bot, "a function of (choices, state)");
}

function botStateOf(game: Game): BotState {
  const described = describe(game);
  const previews = described.rules === "teaching" ? 1 : Infinity;
  const state: BotState & { seed?: string } = {
    ...described,
    next: described.next.slice(0, previews),
  };
  delete state.seed;
  return state;
}

/** The choice for each placement. Their boards share most rows, so each is written out once. */
function choicesFor(ways: readonly Placement[]): Choice[] {
  const texts = new Map<Row, string>();
  function textOf(row: Row): string {
    if (!texts.has(row)) texts.set(row, rowToText(row));
    return texts.get(row)!;
  }
  return ways.map((way) => {
    const { board, lines } = way.game.table;
    const visible = board.slice(hiddenRows(board));
    return { cells: way.cells, hold: usesHold(way), board: visible.map(textOf), lines };
  });
}

/** Asks a bot to play the active piece. Throws a `Refusal` for a choice that wasn't offered. */
export function askBot(bot: Bot, game: Game): Placement {
  const ways = waysToPlay(game);
  const choices = choicesFor(ways);
  // The bot gets a list of its own, which it may sort or empty.
  const choice = bot([...choices], botStateOf(game));
  const way = ways[choices.indexOf(choice)];
  if (way) return way;
  throw new Refusal("The bot's choice", choice, "one of its choices: not a copy, index or promise");
}
