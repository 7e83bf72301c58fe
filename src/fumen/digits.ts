// A diagram's data is a run of numbers in base 64, each with its lowest digit first.

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** The data has run out, or says something that no diagram can. */
export class Damage extends Error {}

export class DigitReader {
  /** How many digits have been read. */
  offset = 0;
  readonly #data: string;

  constructor(data: string) {
    this.#data = data;
  }

  get isAtEnd(): boolean {
    return this.offset === this.#data.length;
  }

  /** The number in the next `length` digits. Throws `Damage` unless it is there, and below `limit`. */
  read(length: number, limit: number = Infinity): number {
    const digits = [...this.#data.slice(this.offset, this.offset + length)];
    const number = digits.reduceRight((sum, digit) => 64 * sum + DIGITS.indexOf(digit), 0);
    if (digits.length < length || number >= limit) throw new Damage();
    this.offset += length;
    return number;
  }
}
