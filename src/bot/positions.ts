// The boards that a search meets, and where each piece takes them. Each is worked out only once,
// however many ways lead to it and whichever pieces come after.
import { fitsAfter } from "../engine/board.ts";
import type { Game } from "../engine/game.ts";
import { isSpinPlace } from "../engine/lock.ts";
import { type Aim, countClear, LOST, newStanding, type Standing } from "./aim.ts";
import type { Offer } from "./deals.ts";
import { flood } from "./flood.ts";
import { cellsKeyOf, findPlaces, isCovered, pieceAt, type Place, playInto } from "./places.ts";
import { needsLowering, type Routes, routesOf, type Turning, turningsOf } from "./reach.ts";
import { boardOf, heightOf, type Stack } from "./stack.ts";
import { HashTable, Records } from "./table.ts";

/** A `Standing` that has been stored. It is a record of a hash table. */
export type Position = number;
/** One place for one piece in one position. It is a record of `Records`. */
export type Step = number;

/** How a piece gets to its place. A `COVERED` place is a `TUCK` or `BLOCKED`, once that is checked. */
const DROP = 0;
const TUCK = 1;
/** A T-spin that the aim counts. Any other spin is a `TUCK`. */
const SPIN = 2;
const COVERED = 3;
const BLOCKED = 4;

// A position's key is these three numbers and then its rows.
const PIECES = 0;
const LINES = 1;
const TALLY = 2;
const ROWS = 3;
// Its values are a list of steps for each of `LETTERS`, one for a moved piece, and its height.
const MOVED_PIECE = 7;
const HEIGHT = 8;

// A step's fields. The number before a list's first step says where that list ends.
const PLACE = 0;
const COST = 1;
const WAY = 2;
/** The position after it, or 0 until the step is first taken. */
const TO = 3;
export const STEP_SIZE = 4;

/** How many looks take as long as each way of finding a piece's moves. */
const LOOKS = { flood: 10, routes: 100 };

export class Positions {
  /** How often the search has looked at a position. It measures time alike on every machine. */
  looks = 0;

  readonly aim: Aim;
  readonly #game: Game;
  readonly #known = new HashTable(HEIGHT + 1);
  readonly #steps = new Records();
  /** For each of `LETTERS`, its turns. */
  readonly #turnings: Turning[][][] = [];

  // Scratch space: the position in hand, and what is worked out from it.
  #loaded: Position = 0;
  readonly #before = newStanding();
  readonly #after = newStanding();
  readonly #key: number[] = [];
  readonly #places: Place[] = [];
  #routes: Routes | null = null;

  constructor(game: Game, aim: Aim) {
    this.#game = game;
    this.aim = aim;
  }

  get bytes(): number {
    return this.#known.bytes + this.#steps.bytes;
  }

  /** The position that a search starts from, or null if it is lost. */
  start(stack: Stack, pieces: number): Position | null {
    this.looks++;
    const standing = { stack, pieces, lines: 0, tally: 0 };
    return this.aim.rate(standing, false) === LOST ? null : this.#store(standing);
  }

  spinsLeft(position: Position): number {
    return this.aim.spinsLeft(this.tallyOf(position));
  }

  tallyOf(position: Position): number {
    return this.#known.keyAt(position, TALLY);
  }

  /** Whether the piece has room to come in. */
  canEnter(position: Position, offer: Offer): boolean {
    if (this.#isFree(position, offer)) return true;
    return fitsAfter(boardOf(this.#game, this.#load(position).stack), offer.piece, 0, 0);
  }

  /** The first of the steps that don't lose. The others follow, `STEP_SIZE` apart, up to `endOf`. */
  firstStep(position: Position, offer: Offer): Step {
    const field = offer.isFresh ? offer.kind : MOVED_PIECE;
    if (this.#known.get(position, field) === 0) {
      this.#known.set(position, field, this.#findSteps(position, offer));
    }
    return this.#known.get(position, field);
  }

  endOf(firstStep: Step): Step {
    return this.#steps.data[firstStep - 1]!;
  }

  placeOf(step: Step): Place {
    return this.#steps.data[step + PLACE]!;
  }

  /** The aim's rating of the position after it. */
  costOf(step: Step): number {
    return this.#steps.data[step + COST]!;
  }

  /** Whether the step takes more than a plain drop, and isn't a spin that the aim counts. */
  isTuck(step: Step): boolean {
    const way = this.#steps.data[step + WAY]!;
    return way !== DROP && way !== SPIN;
  }

  isSpin(step: Step): boolean {
    return this.#steps.data[step + WAY] === SPIN;
  }

  /** Whether the piece can get there. That costs the most, so it waits until a step is wanted. */
  canTake(from: Position, offer: Offer, step: Step): boolean {
    if (this.#steps.data[step + WAY] === COVERED) this.#checkCovered(from, offer);
    return this.#steps.data[step + WAY] !== BLOCKED;
  }

  /** The position that a step leads to. Most steps are never taken, so it is stored only now. */
  after(from: Position, step: Step): Position {
    const { data } = this.#steps;
    if (data[step + TO] === 0) data[step + TO] = this.#store(this.standingAfter(from, step));
    return data[step + TO]!;
  }

  /** The same without storing it. What it returns holds only until the next call of any method. */
  standingAfter(from: Position, step: Step): Standing {
    const rows = playInto(this.#after, this.#load(from), this.placeOf(step));
    if (rows > 0) countClear(this.aim, this.#after, rows, this.isSpin(step));
    return this.#after;
  }

  /** Finds out which of a piece's `COVERED` places it can get to. */
  #checkCovered(from: Position, offer: Offer): void {
    this.looks += LOOKS.flood;
    const turnings = (this.#turnings[offer.kind] ??= turningsOf(this.#game, offer.piece));
    const isInReach = flood(this.#load(from).stack, offer.piece.type, turnings);
    const first = this.firstStep(from, offer);
    const { data } = this.#steps;
    for (let step = first; step < this.endOf(first); step += STEP_SIZE) {
      if (data[step + WAY] !== COVERED) continue;
      data[step + WAY] = isInReach(this.placeOf(step)) ? TUCK : BLOCKED;
    }
  }

  #store({ stack, pieces, lines, tally }: Standing): Position {
    const key = this.#key;
    key[PIECES] = pieces;
    key[LINES] = lines;
    key[TALLY] = tally;
    for (let height = 0; height < stack.length; height++) key[ROWS + height] = stack.rows[height]!;
    const position = this.#known.recordFor(key, ROWS + stack.length);
    this.#known.set(position, HEIGHT, heightOf(stack));
    return position;
  }

  /** Reads a position into `#before`. */
  #load(position: Position): Standing {
    const known = this.#known;
    const standing = this.#before;
    if (position === this.#loaded) return standing;
    this.#loaded = position;
    standing.pieces = known.keyAt(position, PIECES);
    standing.lines = known.keyAt(position, LINES);
    standing.tally = known.keyAt(position, TALLY);
    const { stack } = standing;
    stack.length = known.keyLength(position) - ROWS;
    for (let height = 0; height < stack.length; height++) {
      stack.rows[height] = known.keyAt(position, ROWS + height);
    }
    return standing;
  }

  #isFree(position: Position, offer: Offer): boolean {
    return this.#known.get(position, HEIGHT) <= offer.clearance;
  }

  /** Adds a step for each place where the piece would fit, and not fall. Returns the first. */
  #findSteps(position: Position, offer: Offer): Step {
    const { stack } = this.#load(position);
    const count = findPlaces(this.#places, stack, offer.kind, this.aim);
    this.#routes = null;
    const first = this.#steps.add(1) + 1;
    for (let index = 0; index < count; index++) this.#addStep(offer, this.#places[index]!);
    this.#steps.data[first - 1] = this.#steps.end;
    return first;
  }

  /** Adds a step, unless it loses. */
  #addStep(offer: Offer, place: Place): void {
    this.looks++;
    const rows = playInto(this.#after, this.#before, place);
    const spins = rows > 0 && this.#isSpinThatCounts(offer, place, rows);
    if (rows > 0 && !countClear(this.aim, this.#after, rows, spins)) return;
    const cost = this.aim.rate(this.#after, true);
    if (cost === LOST) return;
    const way = spins ? SPIN : this.#wayTo(offer, place);
    if (way === BLOCKED) return;
    const step = this.#steps.add(STEP_SIZE);
    const { data } = this.#steps;
    data[step + PLACE] = place;
    data[step + COST] = cost;
    data[step + WAY] = way;
  }

  #isSpinThatCounts(offer: Offer, place: Place, rows: number): boolean {
    const { stack, tally } = this.#before;
    if (offer.piece.type !== "T") return false;
    if (this.aim.tally(tally, rows, true) === this.aim.tally(tally, rows, false)) return false;
    if (!isSpinPlace(boardOf(this.#game, stack), pieceAt(place))) return false;
    return this.#routesOf(offer).spins.has(cellsKeyOf(place));
  }

  #wayTo(offer: Offer, place: Place): number {
    if (this.#isFree(this.#loaded, offer)) return isCovered(place) ? COVERED : DROP;
    const route = this.#routesOf(offer).plainest.get(cellsKeyOf(place));
    if (!route) return BLOCKED;
    return needsLowering(route) ? TUCK : DROP;
  }

  /** The piece's routes in the position in hand, by the slow search that knows every case. */
  #routesOf({ piece, isFresh }: Offer): Routes {
    if (this.#routes) return this.#routes;
    this.looks += LOOKS.routes;
    const game = this.#game;
    const table = { ...game.table, board: boardOf(game, this.#before.stack) };
    const hasJustTurned = !isFresh && game.hasJustTurned;
    return (this.#routes = routesOf({ ...game, table, active: piece, hasJustTurned }));
  }
}
