import "falling-blocks";
import { type Challenge, PUZZLES, RACES } from "./puzzles/catalogue.ts";
import { createTile } from "./puzzles/tiles.ts";
import { attributesOf, createGameElement, toFragment } from "./site/attributes.ts";
import { find } from "./site/dom.ts";
import { showGameErrors } from "./site/notice.ts";
import { bindSettings } from "./site/settings.ts";

const challenges = [...PUZZLES, ...RACES];
const tiles = new Map(challenges.map((challenge) => [challenge, createTile(challenge)]));
const next = find("#next");
let unbindSettings: (() => void) | undefined;

const chosen = (): Challenge =>
  challenges.find(({ id }) => location.hash === `#${id}`) ?? challenges[0]!;

/** A race waits for its player, and keeps its game and its best result. A puzzle offers undo. */
function play(challenge: Challenge, isPuzzle: boolean): void {
  const attributes = attributesOf(challenge.setup, isPuzzle);
  const game = createGameElement(
    isPuzzle ? attributes : { ...attributes, "storage-key": "demo", "start-paused": "" },
  );
  game.addEventListener("game-start", ({ detail: { reason } }) => {
    next.classList.remove("primary");
    // Only the first game waits: whoever asks for another is ready for it.
    if (reason !== "undo") queueMicrotask(() => (game.startPaused = false));
  });
  game.addEventListener("game-over", ({ detail: { result } }) => {
    if (result !== "goal") return;
    tiles.get(challenge)!.setSolved();
    next.classList.add("primary");
    next.scrollIntoView({ block: "nearest" });
  });
  unbindSettings?.();
  find("#game").replaceChildren(game);
  unbindSettings = bindSettings(game);
  game.focus({ preventScroll: true });
}

function show(challenge: Challenge): void {
  const isPuzzle = PUZZLES.includes(challenge);
  document.title = `${challenge.title} · falling-blocks`;
  find("#title").textContent = challenge.title;
  find("#task").textContent = challenge.task;
  find("#hint").textContent = challenge.hint;
  find<HTMLDetailsElement>("#help").open = false;
  Object.assign(find("#edit"), {
    hidden: !isPuzzle,
    href: `builder.html${toFragment(attributesOf(challenge.setup, true))}`,
  });
  for (const [other, tile] of tiles) tile.setCurrent(other === challenge);
  play(challenge, isPuzzle);
}

showGameErrors(find("#game"), find("#notice"));
find("#puzzles").append(...PUZZLES.map((puzzle) => tiles.get(puzzle)!.item));
find("#races").append(...RACES.map((race) => tiles.get(race)!.item));
next.addEventListener(
  "click",
  () => (location.hash = challenges[(challenges.indexOf(chosen()) + 1) % challenges.length]!.id),
);
// The link to what is already on show changes no address.
find(".column").addEventListener(
  "click",
  ({ target }) => (target as Element).closest("[aria-current]") && find("falling-blocks").focus(),
);
addEventListener("hashchange", () => {
  show(chosen());
  scrollTo(0, 0);
});
show(chosen());
