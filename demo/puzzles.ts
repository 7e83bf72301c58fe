import "falling-blocks";
import "falling-blocks/coach";
import { leaveReplayOnBack } from "falling-blocks/standalone";
import { type Challenge, PUZZLES, RACES } from "./puzzles/catalogue.ts";
import { createGameFor } from "./puzzles/games.ts";
import { createTile } from "./puzzles/tiles.ts";
import { attributesOf, toFragment } from "./site/attributes.ts";
import { bindControls } from "./site/controls.ts";
import { find, focusInPlace } from "./site/dom.ts";
import { showGameErrors } from "./site/notice.ts";

const challenges = [...PUZZLES, ...RACES];
const tiles = new Map(challenges.map((challenge) => [challenge, createTile(challenge)]));
const next = find<HTMLButtonElement>("#next");
let unbindControls: (() => void) | undefined;
let unbindBack: (() => void) | undefined;

/** The challenge that the address names, or else the first that is still to be solved. */
function chosen(): Challenge {
  const named = challenges.find(({ id }) => location.hash === `#${id}`);
  return named ?? challenges.find((each) => !tiles.get(each)!.isSolved()) ?? challenges[0]!;
}

function play(challenge: Challenge): void {
  const game = createGameFor(challenge);
  game.addEventListener("game-start", () => next.classList.remove("primary"));
  game.addEventListener("game-over", ({ detail: { result } }) => {
    if (game.solved) tiles.get(challenge)!.showTick();
    if (result !== "goal") return;
    next.classList.add("primary");
    next.scrollIntoView({ block: "nearest" });
  });
  unbindControls?.();
  unbindControls = bindControls(game);
  unbindBack?.();
  // A puzzle's only replay is its solution, which ends by itself.
  unbindBack = RACES.includes(challenge) ? leaveReplayOnBack(game).stop : undefined;
  find("#game").replaceChildren(game);
  focusInPlace(game);
}

function show(challenge: Challenge): void {
  const isPuzzle = PUZZLES.includes(challenge);
  const builderLink = find<HTMLAnchorElement>("#edit");
  // An address with no name means "the first unsolved", which Back would find changed.
  history.replaceState(null, "", `#${challenge.id}`);
  document.title = `${challenge.title} · falling-blocks`;
  find("#title").textContent = challenge.title;
  find("#task").textContent = challenge.task;
  find("#tip").textContent = challenge.hint;
  find<HTMLDetailsElement>("#help").open = false;
  find("falling-blocks-coach").hidden = builderLink.hidden = !isPuzzle;
  builderLink.href = `builder.html${toFragment(attributesOf(challenge.setup, true))}`;
  next.value = (challenges[challenges.indexOf(challenge) + 1] ?? challenges[0]!).id;
  for (const [other, tile] of tiles) tile.setCurrent(other === challenge);
  play(challenge);
}

showGameErrors(find("#game"), find("#storage-notice"));
find("#puzzles").append(...PUZZLES.map((puzzle) => tiles.get(puzzle)!.item));
find("#races").append(...RACES.map((race) => tiles.get(race)!.item));
next.addEventListener("click", () => (location.hash = next.value));
addEventListener("hashchange", () => {
  show(chosen());
  scrollTo(0, 0);
});
show(chosen());
