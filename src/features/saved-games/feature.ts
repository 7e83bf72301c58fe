// Saved games: the list of the player's games, their best result, and `storage-key`.
// Start reading at saved-games.ts, which decides when to save and what to open.
import type { Core, Feature, Hooks } from "../../element/feature.ts";
import { hasFocus } from "../../element/input/focus.ts";
import type { KeptGame } from "../../element/members.ts";
import { type CleanUp, listen } from "../../shared/dom.ts";
import { Refusal } from "../../shared/validation.ts";
import { GamesDialog } from "./dialog.ts";
import { SavedGames } from "./saved-games.ts";
import { STRINGS } from "./strings.ts";
import css from "./styles.css";
import { additionsOf, extendAnnouncement, extendCard } from "./view.ts";

/** Plugs one element's saved games into its core. */
export function hooksFor(saved: SavedGames, core: Core): Hooks {
  /** It exists once the element has joined a page. */
  let dialog: GamesDialog | undefined;

  function games(): KeptGame[] {
    return saved.readOthers().flatMap((entry) => {
      const { score, lines, result, playedAt } = entry.game;
      const recording = saved.recordingOf(entry);
      return recording ? { recording, score, lines, result, playedAt } : [];
    });
  }

  function restore(wanted?: KeptGame | null): boolean {
    if (wanted == null) return saved.restoreLastGame();
    if (!wanted.playedAt)
      throw new Refusal("game", wanted, "one of the element's games, or left out");
    return saved.restore(({ game }) => game.playedAt === wanted.playedAt);
  }

  function connect(element: HTMLElement): CleanUp {
    dialog = new GamesDialog(element, core, saved);
    const stopListening = listen(element.ownerDocument.defaultView ?? element, {
      // The page that the player has just left may save only after this one is shown or focused.
      storage({ key }) {
        const isShown = core.presence.isVisible && !core.screen;
        if (key?.startsWith("falling-blocks:") && (isShown || hasFocus(element))) core.update();
      },
    });
    return () => {
      stopListening();
      dialog?.close();
    };
  }

  return {
    members: {
      games,
      best() {
        const { best } = saved.current;
        return best?.value == null ? null : { value: best.value, isNew: best.isNew };
      },
      solved() {
        const { data } = saved.current;
        data.updateSolved();
        return data.solved.isSet;
      },
      restore,
      forfeitBest: () => saved.forfeitBest(),
    },
    commands: { restore: (name) => saved.restoreNamed(name), games: () => dialog?.open() },
    gameToOpen: (isRequired) => saved.gameToOpen(isRequired),
    closing: (isByChoice) => saved.closing(isByChoice),
    opened: () => saved.opened(),
    changed: () => saved.changed(),
    additions: (shown) => additionsOf(saved, shown, core.config),
    connect,
    card: (card, context) => extendCard(card, saved, context),
    announce: (text, announcement) => extendAnnouncement(text, saved, announcement),
  };
}

export const savedGames: Feature = {
  strings: STRINGS,
  css,
  attach: (core) => hooksFor(new SavedGames(core, () => localStorage), core),
};
