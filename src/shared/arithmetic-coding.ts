// Adaptive binary arithmetic coding. Each bit narrows a range in proportion to how likely it was,
// so a likely bit takes far less than a bit of output. How likely it is, the coder learns as it goes.
// Replay links are written with it, so its arithmetic must never change.

/** One place where a bit is coded: how often it has been 0 and 1, and the places that follow. */
interface Node {
  readonly counts: [number, number];
  readonly next: Node[];
}

/** A node starts as if it had seen each value once, and each real bit counts this many times. */
const WEIGHT = 2;

const createNode = (): Node => ({ counts: [1, 1], next: [] });
const topByte = (word: number): number => word >>> 24;

/**
 * What writing and reading share: they must narrow the range and learn in exactly the same way.
 * Each method returns the value that it has coded. A reader ignores the value that it is given.
 * A `context` names a kind of value. Values of one kind should be alike, as they share their counts.
 */
abstract class Coder {
  protected low = 0;
  #high = 0xffffffff;
  readonly #roots = new Map<string, Node>();

  /** Which part of the range the bit is in: 0 up to `middle`, and 1 above it. */
  protected abstract choose(middle: number, bit: number): number;
  /** The range's first byte can no longer change. */
  protected abstract shift(byte: number): void;

  /** A whole number of a known number of bits. */
  bits(context: string, length: number, value = 0): number {
    let node = this.#root(context);
    let coded = 0;
    for (let place = length - 1; place >= 0; place--) {
      const bit = this.#bit(node, Math.floor(value / 2 ** place) % 2);
      coded = 2 * coded + bit;
      node = node.next[bit] ??= createNode();
    }
    return coded;
  }

  /** A whole number of any size, as in Elias gamma coding: its length, and then its bits. */
  number(context: string, value = 0): number {
    const wanted = value === 0 ? 0 : value.toString(2).length;
    let node = this.#root(context);
    let length = 0;
    while (length < 53 && this.#bit(node, Number(length < wanted))) {
      node = node.next[1] ??= createNode();
      length++;
    }
    // The first bit is always 1, so it is left out.
    return length && 2 ** (length - 1) + this.bits(`${context} ${length}`, length - 1, value);
  }

  #root(context: string): Node {
    if (!this.#roots.has(context)) this.#roots.set(context, createNode());
    return this.#roots.get(context)!;
  }

  #bit({ counts }: Node, given: number): number {
    const chanceOfZero = counts[0] / (counts[0] + counts[1]);
    const middle = this.low + Math.floor((this.#high - this.low) * chanceOfZero);
    const bit = this.choose(middle, given);
    if (bit) this.low = middle + 1;
    else this.#high = middle;
    counts[bit]! += WEIGHT;
    while (topByte(this.low) === topByte(this.#high)) {
      this.shift(topByte(this.low));
      this.low = (this.low << 8) >>> 0;
      this.#high = ((this.#high << 8) | 0xff) >>> 0;
    }
    return bit;
  }
}

export class Encoder extends Coder {
  readonly #bytes: number[] = [];

  /** All that was written. Its last four bytes are a number within the final range. */
  get bytes(): number[] {
    return [...this.#bytes, ...[0, 8, 16, 24].map((bits) => topByte(this.low << bits))];
  }

  protected choose(_middle: number, bit: number): number {
    return bit;
  }

  protected shift(byte: number): void {
    this.#bytes.push(byte);
  }
}

/** Throws if it is asked for more than was written. */
export class Decoder extends Coder {
  readonly #bytes: Uint8Array;
  #read = 0;
  /** The four bytes that line up with the range. */
  #window = 0;

  constructor(bytes: Uint8Array) {
    super();
    this.#bytes = bytes;
    while (this.#read < 4) this.shift();
  }

  protected choose(middle: number): number {
    return Number(this.#window > middle);
  }

  protected shift(): void {
    if (this.#read === this.#bytes.length) throw new Error("Its end is missing.");
    this.#window = ((this.#window << 8) | this.#bytes[this.#read++]!) >>> 0;
  }
}
