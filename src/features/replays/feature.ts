// Replays: `watch()` plays a recording on the board, and `preview()` shows a still moment.
import type { Core, Feature, Hooks } from "../../element/feature.ts";
import type { WatchOptions } from "../../element/members.ts";
import type { Additions } from "../../element/scene.ts";
import { sentences } from "../../element/speech/phrases.ts";
import type { Card, Offer } from "../../element/view/cards.ts";
import { resultLines } from "../../element/view/result.ts";
import type { ViewContext } from "../../element/view/layout.ts";
import { Playhead } from "../../machine/playback.ts";
import { readRecording, type Recording } from "../../machine/recording.ts";
import type { Snapshot } from "../../machine/state.ts";
import { Refusal } from "../../shared/validation.ts";
import { controlsWithWayBack, playerControls } from "./controls.ts";
import { cleanWatchOptions } from "./options.ts";
import { ReplayPlayer } from "./replay-player.ts";
import { PreviewScreen, ReplayScreen } from "./screens.ts";
import { STRINGS } from "./strings.ts";
import css from "./styles.css";
import { replayVerdict, screenText } from "./words.ts";

function attach(core: Core): Hooks {
  /** The player of the replay that is on the board, if there is one. */
  const currentPlayer = (): ReplayPlayer | undefined =>
    core.screen instanceof ReplayScreen ? core.screen.player : undefined;

  /** Throws a `Refusal` for a bad recording or option, and then nothing changes. */
  function watch(recording: Recording | string, options: WatchOptions = {}): Promise<void> {
    const { logic } = core.game.driver.tape;
    const playhead = new Playhead(readRecording(recording, logic), logic);
    const player = new ReplayPlayer(playhead, cleanWatchOptions(options), {
      onChange: () => core.redraw(),
      onEnd: () => core.closeScreen(),
    });
    const screen = new ReplayScreen(core, player);
    core.openScreen(screen);
    return screen.closed;
  }

  function preview(snapshot: Snapshot): Promise<void> {
    if (!snapshot.context?.game)
      throw new Refusal("snapshot", snapshot, "a snapshot of the game's actor, or null");
    const { screen: current } = core;
    if (current instanceof PreviewScreen) {
      current.snapshot = snapshot;
      core.redraw();
      return current.closed;
    }
    const screen = new PreviewScreen(core, snapshot);
    // This pause is explicit, so that the game stays paused when the preview closes.
    if (!core.presence.isAutoPaused) core.input("pause");
    core.openScreen(screen);
    return screen.closed;
  }

  /** The button that leaves a screen. For a visitor who has no game yet, it says Play. */
  function wayBack(): Offer {
    const name = currentPlayer() && !core.game.isBegun ? "play" : "backToGame";
    return { name, label: core.config.strings[name], command: "backToGame" };
  }

  function additions(): Additions {
    if (!core.screen) return {};
    const player = currentPlayer();
    if (!player) return { states: ["watching"] };
    const { piece, pieces, isPaused, isAtEnd, options } = player;
    return {
      states: ["watching"],
      redrawOn: [piece, pieces, isPaused, isAtEnd, options],
      // Each step through a stopped replay is announced.
      announceOn: options.controls && (isPaused || isAtEnd) ? `${piece}` : "",
    };
  }

  function card(card: Card, { scene, layout, lang }: ViewContext): Card {
    const { shown, screen } = scene;
    const { strings } = scene.config;
    // With Undo on it, the end card has no room for a third button.
    if (card.kind === "over" && !card.offers.some(({ name }) => name === "undo"))
      return { ...card, offers: [...card.offers, { name: "watch", label: strings.watch }] };
    if (!screen) return card;
    const hasWayBack = screen.hasControls || layout.parts.includes("pad");
    const lines = currentPlayer()?.isAtEnd
      ? resultLines(shown.context, replayVerdict(shown, strings), strings, lang)
      : card.lines;
    return { ...card, lines, corner: hasWayBack ? [] : [wayBack()] };
  }

  return {
    members: { watch, preview },
    commands: { watch: () => watch(core.game.driver.recording, { controls: true }) },
    additions,
    card,
    controls(context) {
      const { screen } = context.scene;
      if (screen?.hasControls) return playerControls(context, () => currentPlayer()!);
      return screen ? controlsWithWayBack(context, wayBack()) : undefined;
    },
    announce: (text, announcement) => sentences(text, screenText(announcement, currentPlayer())),
  };
}

export const replays: Feature = { strings: STRINGS, css, attach };
