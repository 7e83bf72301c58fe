// What saved games add to the panel, to the cards and to announcements.
import type { Config } from "../../element/config/config.ts";
import type { Additions, ExtraFigure } from "../../element/scene.ts";
import { type Announcement, isSameGame } from "../../element/speech/news.ts";
import { figuresText, sentences } from "../../element/speech/phrases.ts";
import { createButton } from "../../element/view/buttons.ts";
import type { Card, Offer } from "../../element/view/cards.ts";
import { isRace, neededFigures } from "../../element/view/figures.ts";
import type { ViewContext } from "../../element/view/layout.ts";
import { clockText, numberText } from "../../element/view/numbers.ts";
import { compact } from "../../element/view/parts.ts";
import type { Game } from "../../engine/game.ts";
import { isOver, type Snapshot } from "../../machine/state.ts";
import { format } from "../../shared/text.ts";
import { improvement } from "./ranking.ts";
import type { UnrankedReason } from "./saved-game.ts";
import type { SavedGames } from "./saved-games.ts";
import type { SavedGamesStrings } from "./strings.ts";
import type { Best, TrackedGame } from "./tracked-game.ts";

const UNRANKED_STRINGS: Readonly<Record<UnrankedReason, keyof SavedGamesStrings>> = {
  loaded: "unrankedLoaded",
  undo: "unrankedUndo",
  help: "unrankedHelp",
  unknown: "unrankedUnknown",
};

/** Whether a best applies to this game. A loaded game or a replay may have another goal. */
function hasPageGoal(game: Game, { page }: Config): boolean {
  return game.settings.setup.goal === page.setup.goal;
}

/** Whether the game shows a best, or the page asks for one to be shown. */
function showsBest(game: Game, config: Config): boolean {
  return neededFigures(game).includes("best") || config.show?.includes("best") === true;
}

function bestFigure(best: Best | null, game: Game, config: Config): ExtraFigure {
  const { strings } = config;
  const value = hasPageGoal(game, config) ? best?.value : null;
  return {
    name: "best",
    label: best?.isOwnPace ? strings.ownPaceBest : strings.best,
    text(lang) {
      if (typeof value !== "number") return "–";
      return isRace(game) ? clockText(value, lang, 2) : numberText(value, lang);
    },
  };
}

/** Why the game hasn't set the best, if its result is better than that. */
function unrankedText(current: TrackedGame, config: Config): string | false {
  const { unrankedReason, live } = current;
  const { context } = live.snapshot;
  const best = unrankedReason && current.best;
  if (!best || !hasPageGoal(context.game, config) || !showsBest(context.game, config)) return false;
  const isBetter = improvement(context, best.value) !== null;
  return isBetter && config.strings[UNRANKED_STRINGS[unrankedReason]];
}

export function additionsOf(saved: SavedGames, shown: Snapshot, config: Config): Additions {
  const { current } = saved;
  const { best, data, live } = current;
  const hasGames = saved.others.length > 0;
  return {
    figures: config.storageKey === null ? [] : [bestFigure(best, shown.context.game, config)],
    states: data.solved.isSet ? ["solved"] : [],
    redrawOn: [
      hasGames,
      hasGames && live.moves > 0,
      saved.offeredGame?.name,
      data.isFailing,
      data.solved.isSet,
      best?.isNew,
      unrankedText(current, config),
    ],
  };
}

/** The button that opens the list. It has the part `games`, so hiding that part takes the list away. */
function gamesOffer(label: string): Offer {
  function create(): HTMLElement {
    const button = createButton("games", "games", label);
    button.part.add("games");
    return button;
  }
  return { name: "games", label, create };
}

/** Adds Last Game and Games, and what there is to say about the best, a win and failing storage. */
export function extendCard(card: Card, saved: SavedGames, { scene }: ViewContext): Card {
  const { config, own } = scene;
  const { strings } = config;
  const { best, data, live } = saved.current;
  const warning = card.warning || (data.isFailing && strings.notSaved);
  if (card.kind === "screen") return { ...card, warning };

  const unranked = unrankedText(saved.current, config);
  const solved = data.solved.isSet && strings.solved;
  const { offeredGame } = saved;
  // The command names the game, so the second click of a double click doesn't swap the two back.
  const lastGame = offeredGame && {
    name: "lastGame",
    label: strings.lastGame,
    command: `restore ${offeredGame.name}`,
  };
  const games = saved.others.length > 0 && gamesOffer(strings.games);

  // These two cards leave the board clear, so their buttons and tags go in its corner.
  if (card.kind === "ready" || card.kind === "playing") {
    const isWaiting = card.kind === "ready" || !(live.isBegun && scene.isRunning);
    // While there is no best yet, the first point passes it. That isn't worth a tag.
    const hasPassedBest = best?.value != null && unranked;
    // A card with a headline has room for one more line, and the corner may be full.
    const hasHeadline = Boolean(card.lines?.headline);
    const lines = { ...card.lines, record: hasHeadline && solved };
    const [tag = card.tag] = compact([
      data.isFailing && strings.notSavedTag,
      hasPassedBest && strings.unrankedTag,
      isWaiting && !hasHeadline && solved,
    ]);
    const corner = [...(card.corner ?? []), ...compact([lastGame, isWaiting && games])];
    return { ...card, warning: warning || hasPassedBest, lines, tag, corner };
  }

  const isNewBest = card.kind === "over" && best?.isNew && showsBest(own.context.game, config);
  return {
    ...card,
    warning,
    tag: card.tag || (card.kind === "paused" && solved),
    lines: { ...card.lines, record: isNewBest ? strings.newBest : unranked },
    offers: [...card.offers, ...compact([lastGame, games])],
  };
}

/** Adds to an announcement: a restored game, a solved challenge, a new best, and Last Game. */
export function extendAnnouncement(
  text: string,
  saved: SavedGames,
  announcement: Announcement,
): string {
  const { told, now, topic, lang } = announcement;
  const { strings } = now.config;
  const { current } = saved;
  const isAnotherGame = !isSameGame(told, now);
  const isRestored = isAnotherGame && now.reason === "restore";
  const isAboutEnd = text !== "" && isOver(now.own) && !now.screen;
  const isAboutStart = now.isReady && !now.screen && (isAnotherGame || topic === "situation");
  const hasLastGame = isAnotherGame && !isRestored && saved.offeredGame !== undefined;
  return sentences(
    isRestored && strings.restored,
    isRestored && !isOver(now.own) && !now.screen && figuresText(now, lang),
    isAboutStart && current.data.solved.isSet && strings.solved,
    text,
    isAboutEnd && (current.best?.isNew ? strings.newBest : unrankedText(current, now.config)),
    hasLastGame && format(strings.lastGameHelp, { button: strings.lastGame }),
  );
}
