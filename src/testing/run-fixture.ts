// Playing a whole fixture on an element, through its public interface.
import type { FallingBlocks, FallingBlocksEventMap } from "../element/index.ts";
import type { Setup } from "../engine/setup.ts";
import { manualClock } from "./clock.ts";
import { type Check, cleanFixture, type Fixture, type Verdict, worstOf } from "./fixture.ts";
import { isTimed, perform, type Player, setupOf, type Trial } from "./perform.ts";

export interface FixtureResult {
  readonly status: Verdict;
  /** Each fact that was asked about, under a name such as "Left alone, step 4: row". */
  readonly expected: Readonly<Record<string, unknown>>;
  /** What the game had, under the same names. */
  readonly actual: Readonly<Record<string, unknown>>;
}

/** How many frames a browser gets to report that the game has been scrolled into view. */
const FRAMES_TO_SHOW = 10;

/** Gives the game what a player would: a place in view, and focus. */
async function bringForward(game: FallingBlocks): Promise<void> {
  game.scrollIntoView({ block: "nearest", behavior: "instant" });
  game.focus();
  for (let frame = 0; frame < FRAMES_TO_SHOW; frame++) {
    // A hidden page has no frames.
    if (game.state.status !== "hidden" || game.ownerDocument.hidden) return;
    await new Promise(requestAnimationFrame);
  }
}

/** Loads the check's game. Its reset loads it again, as the attributes describe another one. */
function elementPlayer(game: FallingBlocks, setup: Setup): Player {
  const clock = manualClock();
  const start = (): void => {
    game.load({ version: 1, setup });
    game.resume();
  };
  game.clock = clock;
  start();
  return {
    actor: () => game.actor,
    act: (action) => (action === "reset" ? start() : void game.input(action)),
    wait: clock.tick,
  };
}

/** The check's trial, or null if it can't be played here. */
async function attempt(fixture: Fixture, check: Check, game: FallingBlocks): Promise<Trial | null> {
  if (check.needs || !check.steps) return null;
  const player = elementPlayer(game, setupOf(fixture, check));
  await bringForward(game);
  if (game.state.status === "hidden") return null;
  // A game without focus waits rather than let a timer lock a piece.
  const { activeElement } = game.getRootNode() as Document | ShadowRoot;
  if (isTimed(check) && activeElement !== game) return null;
  return perform(check, player);
}

/** Plays each check of a fixture on an element, which is left paused where the last one ended. */
export async function runFixture(given: Fixture, game: FallingBlocks): Promise<FixtureResult> {
  if (!game?.isConnected || !game.actor)
    throw new TypeError("runFixture needs a <falling-blocks> that is defined and in a page.");
  const fixture = cleanFixture(given, game.machine);
  const ownClock = game.clock;
  const verdicts: Verdict[] = [];
  const expected: Record<string, unknown> = {};
  const actual: Record<string, unknown> = {};
  // A game with a machine of its own stores nothing, so its only errors are the chart's.
  function noteError({ detail }: FallingBlocksEventMap["game-error"]): void {
    verdicts.push("fail");
    [expected.error, actual.error] = [null, detail.message];
  }
  if (game.machine) game.addEventListener("game-error", noteError);
  try {
    for (const check of fixture.checks) {
      const trial = await attempt(fixture, check, game);
      if (!trial) verdicts.push("not_tested");
      else verdicts.push(trial.mismatches.length > 0 ? "fail" : "pass");
      for (const finding of trial?.findings ?? []) {
        const name = `${check.title}, step ${finding.step}: ${finding.fact}`;
        expected[name] = finding.expected;
        actual[name] = finding.actual;
      }
    }
  } finally {
    game.removeEventListener("game-error", noteError);
    game.pause();
    game.clock = ownClock;
  }
  return { status: worstOf(verdicts), expected, actual };
}
