import type { Bot } from "../bot/choices.ts";
import { type BotRecording, playing } from "../bot/play.ts";
import type { Work } from "../bot/work.ts";
import type { FallingBlocks, State } from "../element/index.ts";
import { startGame } from "../engine/game.ts";
import type { CleanSetup } from "../engine/setup.ts";
import { hasMoves } from "../machine/recording.ts";
import { type CleanUp, listen } from "../shared/dom.ts";
import { inSlices } from "./slices.ts";
import { stringsOf } from "./strings.ts";

/** How long the bot's game is, before it is shown again: about three minutes. */
const PIECES = 200;
const SPEED = 0.75;

/** The games that belong to a visitor. They stay so after a Reset. */
const takenOver = new WeakSet<FallingBlocks>();

const isRunning = ({ status }: State): boolean => status !== "paused" && status !== "hidden";

/** A free game on a seed of its own, so that it gives no puzzle or deal away. */
function* freeGame(bot: Bot, like: CleanSetup): Work<BotRecording> {
  const { rules, board, rows, hold, level, clearDelay } = like;
  const seed = `${Math.random()}`;
  const setup = { rules, board, rows, hold, level, clearDelay, seed, gravity: "off" } as const;
  const recording = yield* playing(bot, startGame({ ...setup, pieces: PIECES }));
  // Without its limit on pieces, it is drawn as the free game that it stands for.
  return { ...recording, setup };
}

/** Has a bot play on a game's board whenever that is welcome, until the clean-up is called. */
export function playByItself(game: FallingBlocks, bot: Bot): CleanUp {
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** Each new game gets only one show, so that a page that ends it isn't overruled. */
  let show: { actor: unknown; stopper: AbortController; isOnBoard: boolean } | null = null;

  async function play(): Promise<void> {
    show = { actor: game.actor, stopper: new AbortController(), isOnBoard: false };
    const own = show;
    const recording = await inSlices(freeGame(bot, game.game.settings.setup), own.stopper.signal);
    // A browser that doesn't know `:state()` forgives it inside `:is()`.
    if (!recording || own !== show || game.matches(":is(:state(watching))")) return;
    const label = stringsOf(game)["coach.selfPlay"];
    own.isOnBoard = true;
    await game.watch(recording, { speed: SPEED, loop: true, label });
    own.isOnBoard = false;
    // A visitor who breaks in has the game running, even before any move.
    if (own.actor === game.actor && isRunning(game.state)) takenOver.add(game);
  }

  function stop(): void {
    const stopped = show;
    show = null;
    stopped?.stopper.abort();
    // A new game has already ended whatever was on the board.
    if (stopped?.isOnBoard && stopped.actor === game.actor) void game.watch(null);
  }

  function update(): void {
    const isTaken = takenOver.has(game) || game.state.result || hasMoves(game.recording);
    if (isTaken) takenOver.add(game);
    if (isTaken || reducedMotion.matches) return stop();
    if (show?.actor !== game.actor) stop();
    if (!show && game.state.status !== "hidden") void play();
  }

  const stopListening = listen(game, {
    "state-change": update,
    "game-start"({ detail }) {
      if (detail.reason !== "new") takenOver.add(game);
      update();
    },
    // A page's language may come after the show has begun.
    "config-change"() {
      if (show?.isOnBoard) stop();
      update();
    },
  });
  reducedMotion.onchange = update;
  update();
  return () => {
    stopListening();
    reducedMotion.onchange = null;
    stop();
  };
}
