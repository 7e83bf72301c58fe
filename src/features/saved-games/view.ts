// What saved games add to the panel, to the cards and to announcements.
import type { Config } from "../../element/config/config.ts";
import type { Strings } from "../../element/config/strings.ts";
import { NAVIGATION_KEY } from "../../element/input/keyboard.ts";
import type { ExtraFigure } from "../../element/scene.ts";
import { type Announcement, isSameGame } from "../../element/speech/news.ts";
import { figuresText, sentences } from "../../element/speech/phrases.ts";
import { type Choice, createSelect } from "../../element/view/buttons.ts";
import type { Card, Offer } from "../../element/view/cards.ts";
import { isRace, neededFigures } from "../../element/view/figures.ts";
import type { ViewContext } from "../../element/view/layout.ts";
import { clockText, dateText, numberText } from "../../element/view/numbers.ts";
import { present } from "../../element/view/parts.ts";
import type { Game } from "../../engine/game.ts";
import { isOver } from "../../machine/state.ts";
import { listen } from "../../shared/dom.ts";
import { format } from "../../shared/text.ts";
import type { ListedGame } from "./entry.ts";
import type { Best } from "./ranking.ts";
import type { SavedGames } from "./saved-games.ts";

/** A change of the list this soon after a key, in ms, was made by that key. */
const SAME_KEYSTROKE = 100;

/** The best, beside the game that the board shows. A game with another goal shows none. */
export function bestFigure(best: Best | null, game: Game, { strings }: Config): ExtraFigure {
  const value = best?.goal === game.settings.setup.goal ? best?.value : null;
  return {
    name: "best",
    label: best?.isOwnPace ? strings.ownPaceBest : strings.best,
    text(lang) {
      if (typeof value !== "number") return "–";
      return isRace(game) ? clockText(value, lang, 2) : numberText(value, lang);
    },
  };
}

function choiceFor(game: ListedGame, strings: Strings, lang: string): Choice {
  const text = format(strings.listedGame, {
    score: numberText(game.score, lang),
    lines: numberText(game.lines, lang),
    date: dateText(game.playedAt, lang),
  });
  return [game.result ? format(strings.finishedGame, { game: text }) : text, game.id];
}

function createList(label: string, choices: Choice[], choose: (id: string) => void): HTMLElement {
  const list = createSelect("games", label, [[label, ""], ...choices]);
  let browsedAt = -Infinity;
  listen(list, {
    // A closed list changes at each arrow key. That is only browsing: Enter chooses.
    keydown(event) {
      if (NAVIGATION_KEY.test(event.key)) browsedAt = event.timeStamp;
      if (event.key !== "Enter" || !list.value) return;
      event.preventDefault();
      choose(list.value);
    },
    input(event) {
      event.stopPropagation();
      if (event.timeStamp - browsedAt > SAME_KEYSTROKE) choose(list.value);
    },
  });
  return list;
}

function listOffer(saved: SavedGames, strings: Strings, lang: string): Offer {
  const label = strings.games;
  const choices = saved.listed.map((game) => choiceFor(game, strings, lang));
  const choose = (id: string): boolean => saved.restore(({ name }) => name === id);
  return { name: "games", label, data: choices, create: () => createList(label, choices, choose) };
}

/** Adds Last Game, the list, a new best, and the warning that saving fails. */
export function extendCard(card: Card, saved: SavedGames, { scene, lang }: ViewContext): Card {
  const { strings } = scene.config;
  const warning = card.warning || (saved.isFailing && strings.notSaved);
  const lastGame = saved.offersLastGame && { name: "lastGame", label: strings.lastGame };
  if (card.kind === "screen") return { ...card, warning };
  if (card.kind === "ready" || card.kind === "playing") {
    const tag = saved.isFailing && strings.notSavedTag;
    return { ...card, warning, tag, corner: present([lastGame]) };
  }
  const list = saved.listed.length > 0 && listOffer(saved, strings, lang);
  const showsBest = neededFigures(scene.own.context.game).includes("best");
  const isNewBest = card.kind === "over" && showsBest && saved.best?.isNew === true;
  return {
    ...card,
    warning,
    lines: { ...card.lines, record: isNewBest && strings.newBest },
    offers: [...card.offers, ...present([lastGame, list])],
  };
}

/** Adds that an earlier game is back, that this one set the best, or how to get the last one back. */
export function extendAnnouncement(
  text: string,
  saved: SavedGames,
  announcement: Announcement,
): string {
  const { told, now, lang } = announcement;
  const { strings } = now.config;
  const isAnotherGame = !isSameGame(told, now);
  const isRestored = isAnotherGame && now.reason === "restore";
  const isAboutEnd = text !== "" && isOver(now.own) && !now.screen;
  const hasLastGame = isAnotherGame && !isRestored && saved.offersLastGame;
  return sentences(
    isRestored && strings.restored,
    isRestored && !isOver(now.own) && !now.screen && figuresText(now, lang),
    text,
    isAboutEnd && saved.best?.isNew && strings.newBest,
    hasLastGame && format(strings.lastGameHelp, { button: strings.lastGame }),
  );
}
