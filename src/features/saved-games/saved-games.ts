import type { Core } from "../../element/feature.ts";
import type { LiveGame } from "../../element/live-game.ts";
import { isChallenge, lockedCount } from "../../engine/game.ts";
import { positionOf } from "../../machine/checkpoint.ts";
import type { Clock } from "../../machine/clock.ts";
import { type CleanRecording, readRecording } from "../../machine/recording.ts";
import type { Items } from "../../shared/store.ts";
import { type Entry, isSameMoment } from "./list.ts";
import { createSaveDataCache, type SaveData } from "./save-data.ts";
import { onBoardAt, PIECES_WORTH_KEEPING } from "./saved-game.ts";
import { TrackedGame } from "./tracked-game.ts";

/** A running game is saved at most this often, in ms. */
const SAVE_INTERVAL = 2000;

const isUnfinished = ({ game }: Entry): boolean => game.result === null;

/** The one of these games that was last on the board. */
function lastOnBoard(entries: readonly Entry[]): Entry | undefined {
  return entries.toSorted((a, b) => onBoardAt(b.game) - onBoardAt(a.game))[0];
}

/** Decides when an element's game is saved, and which saved game it opens. It uses no DOM. */
export class SavedGames {
  /** The game on the board. It exists from the first `opened` on. */
  current!: TrackedGame;
  readonly #core: Core;
  readonly #dataFor: ReturnType<typeof createSaveDataCache>;
  /** The entry that each restored game came from. */
  readonly #entries = new WeakMap<LiveGame, Entry>();
  /** The list's latest `playedAt` when this game opened. It shows if another tab has played since. */
  #latestAtOpening = 0;
  /** The last `deal` that the player has had help with. */
  #helpedDeal: string | null = null;
  #saveTimer?: { readonly clock: Clock; readonly cancel: () => void };

  /** `storage` is a function, because merely naming `localStorage` throws where it is blocked. */
  constructor(core: Core, storage: () => Items) {
    this.#core = core;
    this.#dataFor = createSaveDataCache(storage, (message) => core.reportError(message));
  }

  /** The listed games except the one on the board, latest first. This doesn't read storage. */
  get others(): Entry[] {
    const { data, entry } = this.current;
    return data.list.entries.filter(
      ({ name, game }) => game.isWorthKeeping && name !== entry?.name,
    );
  }

  /** The game that Last Game offers. In play, only the first pieces of a free game offer one. */
  get offeredGame(): Entry | undefined {
    const { snapshot, driver } = this.current.live;
    const { game } = snapshot.context;
    const isEarly = !isChallenge(game.settings.setup) && lockedCount(game) < PIECES_WORTH_KEEPING;
    if (driver.isRunning && !isEarly) return undefined;
    return lastOnBoard(this.others.filter(isUnfinished));
  }

  /** The same as `others`, as storage has them now. */
  readOthers(): Entry[] {
    this.current.data.refresh();
    return this.others;
  }

  /** A checked copy of a game's recording. Null for a damaged game, which leaves the list. */
  recordingOf(entry: Entry): CleanRecording | null {
    const { data, live } = this.current;
    const { logic } = live.driver.tape;
    return data.list.tryToUse(entry, ({ load }) => readRecording(load().recording, logic));
  }

  /** The saved game that belongs on the board: one from an earlier visit, or from another tab. */
  gameToOpen(isRequired: boolean): LiveGame | undefined {
    const { config } = this.#core;
    const data = this.#dataFor(config);
    data.refresh();
    if (isRequired) return this.#open(data, this.#gameToResume(data));

    // A game that is given its first storage key moves to that key's list.
    const isFirstKey = data !== this.current.data;
    if (isFirstKey) {
      const { live, unrankedReason } = this.current;
      this.current = new TrackedGame(live, data, config, { help: unrankedReason });
      this.#latestAtOpening = 0;
    }
    if (this.current.hasUnsavedMove) return undefined;
    return this.#open(data, this.#gameFromOtherTab());
  }

  /** Saves the game that is leaving the board. One that is left by choice won't reopen by itself. */
  closing(isByChoice: boolean): void {
    const { current } = this;
    const { list } = current.data;
    const { deal } = this.#core;
    current.save();
    if (current.entry && isByChoice && !list.isStale(current.entry))
      list.update(current.entry, { isLeft: true });
    list.refresh();
    if (current.unrankedReason && current.live.driver.tape.setup.seed === deal)
      this.#helpedDeal = deal;
  }

  opened(): void {
    const { game: live, config } = this.#core;
    const data = this.#dataFor(config);
    const { list } = data;
    const entry = this.#entries.get(live);
    // A reload opens the game that was on the board anyway, so it needn't write.
    if (entry && (entry.game.isLeft || entry.name !== lastOnBoard(list.entries)?.name)) {
      list.update(entry, { isLeft: false, openedAt: list.nextTime() });
      list.refresh();
    }
    const help = live.driver.tape.setup.seed === this.#helpedDeal ? "help" : null;
    this.current = new TrackedGame(live, data, config, { entry, help });
    this.#latestAtOpening = list.entries[0]?.game.playedAt ?? 0;
  }

  /** A running game is saved soon. A stopped one is saved at once, so that it leaves no timer. */
  changed(): void {
    const { config, clock, game } = this.#core;
    // Undo counts as help only after a move here. Until then, this may be another tab's game.
    if (config.allowUndo && game.moves > 0) this.current.noteHelp("undo");
    const canWait = this.current.data.isPersistent && game.driver.isRunning;
    const hasNewClock = this.#saveTimer !== undefined && this.#saveTimer.clock !== clock;
    if (!canWait || hasNewClock) this.#save();
    if (!canWait || this.#saveTimer) return;
    const cancel = clock.after(SAVE_INTERVAL, () => {
      this.#save();
      this.#core.redraw();
    });
    this.#saveTimer = { clock, cancel };
  }

  /** Of the listed games that match, restores the one last on the board. Returns whether it could. */
  restore(isWanted: (entry: Entry) => boolean): boolean {
    const { data } = this.current;
    const game = this.#open(data, lastOnBoard(this.readOthers().filter(isWanted)));
    if (game) {
      this.#core.replaceGame(game, true);
    } else {
      // A damaged game may just have left the list.
      data.refresh();
      this.#core.redraw();
    }
    return game !== undefined;
  }

  restoreNamed(name: string): boolean {
    return this.restore((entry) => entry.name === name);
  }

  /** Brings back the unfinished game that was last on the board. */
  restoreLastGame(): boolean {
    return this.restore(isUnfinished);
  }

  forfeitBest(): void {
    const { current } = this;
    // What was reached before the help still counts.
    this.#save();
    current.noteHelp("help");
    // If Reset deals the same pieces again, later games can't set a best either.
    current.data.helped.sync(current.data.hasFixedPieces);
    this.#save();
    this.#core.redraw();
  }

  /** The game that a visit starts with, if any. */
  #gameToResume({ list, isPersistent }: SaveData): Entry | undefined {
    if (!isPersistent) return undefined;
    // With `share`, the end card comes back after a reload, so that its result can still be shared.
    const reopensEnd = (entry: Entry): boolean =>
      this.#core.config.share !== null && entry === lastOnBoard(list.entries);
    return list.entries
      .filter(({ game }) => game.isPlayed && !game.isLeft)
      .find((entry) => !entry.game.result || reopensEnd(entry));
  }

  /** A game that another tab has played since, or a later moment of the game on the board. */
  #gameFromOtherTab(): Entry | undefined {
    const { data, entry: own } = this.current;
    const knownUntil = Math.max(this.#latestAtOpening, own?.game.playedAt ?? 0);
    const latest = this.#gameToResume(data);
    if (latest && latest.game.playedAt > knownUntil) return latest;
    return data.list.entries.find(
      ({ name, base }) => name === own?.name && base && !isSameMoment(base, own.base),
    );
  }

  /** Undefined if there is no entry, or if it turns out to be damaged. */
  #open({ list }: SaveData, entry?: Entry): LiveGame | undefined {
    if (!entry) return undefined;
    const game = list.tryToUse(entry, ({ load }) => {
      const { recording, checkpoint } = load();
      return this.#core.open({
        recording,
        from: (clean) => positionOf(checkpoint, clean),
        reason: "restore",
      });
    });
    if (game) this.#entries.set(game, entry);
    return game ?? undefined;
  }

  /** Without a storage key there is no reload to prepare for, so only `closing` saves. */
  #save(): void {
    this.#saveTimer?.cancel();
    this.#saveTimer = undefined;
    if (this.current.data.isPersistent) this.current.save();
  }
}
