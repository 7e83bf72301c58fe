// Saved games: the list of the player's games, their best result, and `storage-key`.
import type { Core, Feature, Hooks } from "../../element/feature.ts";
import { hasFocus } from "../../element/input/focus.ts";
import type { KeptGame } from "../../element/members.ts";
import { listen } from "../../shared/dom.ts";
import { Refusal } from "../../shared/validation.ts";
import { keptGameOf } from "./entry.ts";
import { SavedGames } from "./saved-games.ts";
import { STRINGS } from "./strings.ts";
import css from "./styles.css";
import { bestFigure, extendAnnouncement, extendCard } from "./view.ts";

/** Plugs one element's saved games into its core. */
export function hooksFor(saved: SavedGames, core: Core): Hooks {
  function restore(game?: KeptGame | null): boolean {
    if (game == null) return saved.restore();
    if (!game.playedAt) throw new Refusal("game", game, "one of the element's games, or left out");
    return saved.restore(({ facts }) => facts.playedAt === game.playedAt);
  }

  return {
    members: {
      games: () => saved.games.flatMap((entry) => keptGameOf(entry) ?? []),
      best() {
        const { best } = saved;
        return best?.value == null ? null : { value: best.value, isNew: best.isNew };
      },
      restore,
      forfeitBest: () => saved.forfeitBest(),
    },
    commands: { lastGame: () => saved.restore() },
    gameToOpen: (isRequired) => saved.gameToOpen(isRequired),
    closing: (isByChoice) => saved.closing(isByChoice),
    opened: () => saved.opened(),
    changed: () => saved.changed(),
    additions(shown) {
      const { config } = core;
      const { best } = saved;
      return {
        figures: config.storageKey === null ? [] : [bestFigure(best, shown.context.game, config)],
        redrawOn: [saved.listed, saved.offersLastGame, saved.isFailing, best?.isNew],
      };
    },
    connect: (element) =>
      listen(element.ownerDocument.defaultView ?? element, {
        // The tab that the player has just left may save only after this one has got focus.
        storage: () => hasFocus(element) && core.update(),
      }),
    card: (card, context) => extendCard(card, saved, context),
    announce: (text, announcement) => extendAnnouncement(text, saved, announcement),
  };
}

export const savedGames: Feature = {
  strings: STRINGS,
  css,
  attach: (core) => hooksFor(new SavedGames(core, () => localStorage), core),
};
