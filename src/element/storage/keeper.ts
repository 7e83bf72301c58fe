import type { Context } from "../../machine/context.ts";
import { isOver } from "../../machine/state.ts";
import type { Store } from "../../shared/store.ts";
import type { Config } from "../config/config.ts";
import type { Session } from "../session.ts";
import { continues, type KeptGame } from "./kept.ts";
import { type Best, Ranking } from "./ranking.ts";
import { Shelf } from "./shelf.ts";

/** A kept game, unless it is only an earlier moment of the game on the board. */
function otherThan(session: Session, game: KeptGame | null | undefined): KeptGame | null {
  return game && !continues(session.kept.recording, game.recording) ? game : null;
}

/** Keeps games from being lost: it saves the one on the board, and holds the one set aside. */
export class Keeper {
  /** The game that `restore()` brings back. */
  aside: KeptGame | null = null;
  /** What storage didn't take when it was last tried. Each save tries again. */
  #unsaved = new Set<"game" | "aside" | "best">();
  readonly #store: Store;
  /** Null without a storage key, and so is the ranking. */
  #shelf: Shelf | null = null;
  #ranking: Ranking | null = null;
  /** The game that is on the shelf, and how it stood when it was put there. */
  #shelved: {
    readonly session: Session;
    readonly context: Context;
    readonly isRanked: boolean;
  } | null = null;

  constructor(store: Store) {
    this.#store = store;
  }

  get isFailing(): boolean {
    return this.#unsaved.size > 0;
  }

  /** Turns to the shelf of a key and a setup. */
  useShelf({ storageKey, page }: Config): void {
    this.#shelf = storageKey === null ? null : new Shelf(this.#store, storageKey, page.setup);
    this.#shelved = null;
    this.#unsaved.clear();
  }

  /** Finds the best that a game is up against. One that can't set it sees the next game's. */
  rank(session: Session, { storageKey, page, setup }: Config): void {
    const pace = session.isRanked ? session.driver.tape.setup : setup;
    this.#ranking =
      storageKey === null ? null : new Ranking(this.#store, storageKey, page.setup, pace);
  }

  bestFor(session: Session): Best | null {
    return this.#ranking?.bestWith(session.rankedContext) ?? null;
  }

  /** The stored game, if this element hasn't had it: one from an earlier visit or another tab. */
  unseenGame(): KeptGame | null {
    return this.#shelf?.unseenGame() ?? null;
  }

  /** Notes that the stored game is now on the board. */
  takeUp(session: Session): void {
    this.#shelf?.markSeen();
    this.#noteShelved(session);
  }

  /** On coming to a shelf: takes the game that is set aside there, unless one was carried here. */
  findAside(session: Session): void {
    this.aside = otherThan(session, this.aside) ?? otherThan(session, this.#shelf?.readAside());
  }

  /** On leaving for another setup: keeps the game at hand, though it can set no best there. */
  carryAside(session: Session): void {
    const older = this.#shelf ? null : this.aside;
    const game = session.isWorthKeeping ? session.kept : older;
    this.aside = game && { ...game, isRanked: false };
  }

  /** Another tab's game has replaced ours. What that tab set aside stays in storage as it is. */
  noteOusted(ousted: Session, session: Session): void {
    const ours = ousted.isWorthKeeping ? otherThan(session, ousted.kept) : null;
    this.aside = ours ?? otherThan(session, this.#shelf?.readAside()) ?? this.aside;
  }

  /** Writes the best and the game, as far as they have changed. */
  save(session: Session): void {
    if (!this.#shelf || !this.#ranking) return;
    this.#note("best", this.#ranking.save(session.rankedContext));
    if (this.#unsaved.has("aside")) this.#replaceAside(this.aside);
    if (isOver(session.snapshot)) this.#unshelve(session);
    else if (this.#needsWriting(session)) this.#note("game", this.#shelve(this.#shelf, session));
  }

  /** Sets aside a game that is being replaced, if it is worth it. Returns whether it is safe. */
  setAside(session: Session): boolean {
    if (!session.isWorthKeeping) return true;
    // A recording that was only looked at never takes the place of a game that was played.
    if (!session.isPlayed && this.aside?.isPlayed) return true;
    // Nor does a game that another tab has since replaced take the stored place of a newer one.
    const isStale = !session.hasUnsavedMove && !this.#isShelved(session);
    if (!isStale || !this.#shelf?.readAside()) return this.#replaceAside(session.kept);
    this.aside = session.kept;
    return true;
  }

  /** After `restore()`: saves the game that came back, and sets aside the one that left. */
  swap(restored: Session, left: Session): void {
    const isDear = left.isPlayed && left.isWorthKeeping;
    const canGoBack = left.isBegun && !isOver(left.snapshot);
    // Storage has a third game if the one that came back was set aside in this tab alone.
    const third = isDear ? null : otherThan(restored, this.#shelf?.readAside());
    const aside = third ?? (canGoBack ? left.kept : null);
    restored.hasUnsavedMove = restored.isPlayed;
    this.save(restored);
    // If that failed, storage still has both games as they were.
    if (this.#unsaved.has("game")) this.aside = aside;
    else this.#replaceAside(aside);
  }

  /** Takes a game off the shelf for Reset. It stays there if it couldn't be set aside. */
  giveUp(session: Session): void {
    if (this.setAside(session)) this.#unshelve(session);
  }

  /** Makes this the game that is set aside. Returns whether storage took it. */
  #replaceAside(game: KeptGame | null): boolean {
    this.aside = game;
    if (!this.#shelf || game?.isPlayed === false) return true;
    return this.#note("aside", this.#shelf.writeAside(game));
  }

  #note(item: "game" | "aside" | "best", hasWorked: boolean): boolean {
    if (hasWorked) this.#unsaved.delete(item);
    else this.#unsaved.add(item);
    return hasWorked;
  }

  #isShelved(session: Session): boolean {
    return this.#shelved?.session === session && this.#shelf!.isUntouched;
  }

  /** A move is always written. Without one, a game only updates its own save. */
  #needsWriting(session: Session): boolean {
    if (session.hasUnsavedMove) return true;
    if (!this.#isShelved(session)) return false;
    const { context, isRanked } = this.#shelved!;
    const { game, now } = session.snapshot.context;
    return game !== context.game || now !== context.now || isRanked !== session.isRanked;
  }

  #shelve(shelf: Shelf, session: Session): boolean {
    const { kept } = session;
    const inTheWay = shelf.gameInTheWay(kept);
    if (inTheWay && !this.#replaceAside(inTheWay)) return false;
    if (!shelf.writeGame(kept)) return false;
    this.#noteShelved(session);
    return true;
  }

  #noteShelved(session: Session): void {
    this.#shelved = { session, context: session.snapshot.context, isRanked: session.isRanked };
    session.hasUnsavedMove = false;
  }

  #unshelve(session: Session): void {
    if (this.#isShelved(session)) this.#shelf!.writeGame(null);
    session.hasUnsavedMove = false;
  }
}
