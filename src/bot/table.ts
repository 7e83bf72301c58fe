// Where a search keeps what it has learnt. It makes up to a million small records, and typed arrays
// hold them in far less memory than objects would take, with no work for the garbage collector.

const FIRST_CAPACITY = 256;

/** Whole numbers in one array that grows. A record is known by the index of its first number. */
export class Records {
  data = new Int32Array(FIRST_CAPACITY);
  /** Index 0 is never used, so that 0 can mean "no record". */
  end = 1;

  get bytes(): number {
    return this.data.byteLength;
  }

  /** Adds a record of so many zeros, and returns it. This may replace `data`. */
  add(length: number): number {
    const record = this.end;
    this.end += length;
    if (this.end > this.data.length) {
      const larger = new Int32Array(2 * this.end);
      larger.set(this.data);
      this.data = larger;
    }
    return record;
  }
}

/** Stirs one more number into a hash. The factor is 2³² divided by the golden ratio. */
function mix(hash: number, number: number): number {
  const product = Math.imul(hash ^ number, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/**
 * A hash table whose keys are short lists of whole numbers. Each record has the caller's values,
 * then the key's hash, its length, and the key itself.
 */
export class HashTable {
  readonly #valueCount: number;
  readonly #records = new Records();
  /** Each record is in the first free slot from its hash on: open addressing. */
  #slots = new Int32Array(FIRST_CAPACITY);
  #size = 0;

  constructor(valueCount: number) {
    this.#valueCount = valueCount;
  }

  get bytes(): number {
    return this.#records.bytes + this.#slots.byteLength;
  }

  /** The record whose key is the first `length` numbers of `key`. A new one's values are all 0. */
  recordFor(key: readonly number[], length: number): number {
    let hash = 0;
    for (let index = 0; index < length; index++) hash = mix(hash + 1, key[index]!);
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = hash & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      if (this.#hasKey(slots[slot]!, key, length)) return slots[slot]!;
    }
    const record = this.#add(hash, key, length);
    slots[slot] = record;
    if (2 * ++this.#size > slots.length) this.#doubleSlots();
    return record;
  }

  get(record: number, field: number): number {
    return this.#records.data[record + field]!;
  }

  set(record: number, field: number, value: number): void {
    this.#records.data[record + field] = value;
  }

  keyLength(record: number): number {
    return this.get(record, this.#valueCount + 1);
  }

  keyAt(record: number, index: number): number {
    return this.get(record, this.#valueCount + 2 + index);
  }

  #hasKey(record: number, key: readonly number[], length: number): boolean {
    const { data } = this.#records;
    const start = record + this.#valueCount + 2;
    if (data[start - 1] !== length) return false;
    for (let index = 0; index < length; index++) {
      if (data[start + index] !== key[index]) return false;
    }
    return true;
  }

  #add(hash: number, key: readonly number[], length: number): number {
    const record = this.#records.add(this.#valueCount + 2 + length);
    const { data } = this.#records;
    const start = record + this.#valueCount + 2;
    data[start - 2] = hash;
    data[start - 1] = length;
    for (let index = 0; index < length; index++) data[start + index] = key[index]!;
    return record;
  }

  #doubleSlots(): void {
    const slots = new Int32Array(2 * this.#slots.length);
    const mask = slots.length - 1;
    for (let record = 1; record < this.#records.end;) {
      let slot = this.get(record, this.#valueCount) & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = record;
      record += this.#valueCount + 2 + this.keyLength(record);
    }
    this.#slots = slots;
  }
}
