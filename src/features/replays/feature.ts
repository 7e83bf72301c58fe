// Replays: `watch()` plays a recording on the board, and `preview()` shows a still moment.
// Share sends a link to a finished game's replay.
import type { Core, Feature, Hooks } from "../../element/feature.ts";
import type { WatchOptions } from "../../element/members.ts";
import type { Additions } from "../../element/scene.ts";
import { sentences } from "../../element/speech/phrases.ts";
import type { Card, Offer } from "../../element/view/cards.ts";
import { resultLines } from "../../element/view/result.ts";
import type { ViewContext } from "../../element/view/layout.ts";
import { compact } from "../../element/view/parts.ts";
import { Playhead } from "../../machine/playback.ts";
import { readRecording, type Recording } from "../../machine/recording.ts";
import { isOver, type Snapshot } from "../../machine/state.ts";
import { Refusal } from "../../shared/validation.ts";
import { controlsWithExit, playerControls } from "./controls.ts";
import { cleanWatchOptions } from "./options.ts";
import { ReplayPlayer } from "./replay-player.ts";
import { offersSamePieces, PreviewScreen, ReplayScreen } from "./screens.ts";
import { Sharing } from "./sharing.ts";
import { stepByKeys } from "./stepping.ts";
import { STRINGS } from "./strings.ts";
import css from "./styles.css";
import { replayVerdict, screenText } from "./words.ts";

function attach(core: Core): Hooks {
  const sharing = new Sharing(core);
  /** The element. It exists once there is a button to press. */
  let host: HTMLElement;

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
  function exitButton(): Offer {
    const name = currentPlayer() && !core.game.isBegun ? "play" : "backToGame";
    return { name, label: core.config.strings[name], command: "backToGame" };
  }

  function additions(): Additions {
    if (!core.screen) return { redrawOn: [sharing.outcome], announceOn: sharing.notice };
    const player = currentPlayer();
    if (!player) return { states: ["watching"] };
    const { piece, pieces, isPaused, isAtEnd, options, snapshot } = player;
    const second = options.controls && Math.floor(snapshot.context.now / 1000);
    return {
      states: ["watching"],
      redrawOn: [piece, pieces, isPaused, isAtEnd, options, second],
      // Each step through a stopped replay is announced.
      announceOn: options.controls && (isPaused || isAtEnd) ? `${piece}` : "",
    };
  }

  function endCard(card: Card): Card {
    const { strings, share } = core.config;
    // With Undo on it, the end card has no room for Watch.
    const hasUndo = card.offers.some(({ name }) => name === "undo");
    const offers = compact<Offer>([
      !hasUndo && { name: "watch", label: strings.watch },
      share !== null && sharing.offer,
    ]);
    // The button itself says "Copied". Any other outcome needs a line of its own.
    const notice = sharing.outcome?.kind !== "copied" && sharing.notice;
    return { ...card, lines: { ...card.lines, notice }, offers: [...card.offers, ...offers] };
  }

  /** A replay's end shows the result. For a link, it also says what the visitor can do next. */
  function replayEndCard(card: Card, player: ReplayPlayer, lang: string): Card {
    const { snapshot, isUnwatched, options } = player;
    const { strings } = core.config;
    const lines = resultLines(snapshot.context, replayVerdict(snapshot, strings), strings, lang);
    if (!options.controls) return { ...card, lines };
    const offers = compact<Offer>([
      isUnwatched && { name: "watch", label: strings.watch, command: "resume" },
      offersSamePieces(core, player) && {
        name: "playSamePieces",
        label: strings.playSamePieces,
        command: "backToGame",
      },
    ]);
    return { ...card, lines, offers };
  }

  function card(card: Card, { scene: { screen }, layout, lang }: ViewContext): Card {
    if (card.kind === "over") return endCard(card);
    if (!screen) return card;
    const hasExit = screen.hasControls || layout.parts.includes("pad");
    const player = currentPlayer();
    const shown = player?.isAtEnd ? replayEndCard(card, player, lang) : card;
    return { ...shown, corner: hasExit ? [] : [exitButton()] };
  }

  return {
    members: { watch, preview },
    commands: {
      watch: () => watch(core.game.driver.recording, { controls: true }),
      share: () => sharing.share(host),
    },
    changed() {
      // Once the player has left to paste it, the clipboard may hold something else.
      const hasLeft = sharing.outcome?.kind === "copied" && !core.presence.hasFocus;
      if (hasLeft || core.screen || !isOver(core.game.snapshot)) sharing.outcome = null;
    },
    opened: () => void (sharing.outcome = null),
    connect(element) {
      host = element;
      return stepByKeys(element.shadowRoot!, core);
    },
    additions,
    card,
    controls(context) {
      const { screen } = context.scene;
      if (screen?.hasControls) return playerControls(context, core, () => currentPlayer()!);
      return screen ? controlsWithExit(context, exitButton()) : undefined;
    },
    announce: (text, announcement) =>
      sentences(text, screenText(announcement, currentPlayer()), sharing.notice),
  };
}

export const replays: Feature = { strings: STRINGS, css, attach };
