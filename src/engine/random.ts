// Both functions are part of the recording format: changing either would change every stored game.

/** The 32-bit FNV-1a hash of a text's UTF-16 code units. */
export function hashText(text: string): number {
  const units = text.split("").map((unit) => unit.charCodeAt(0));
  return units.reduce((hash, unit) => Math.imul(hash ^ unit, 0x01000193), 0x811c9dc5) >>> 0;
}

/**
 * Number `index` (from 0) of the sequence that `seed` stands for.
 * It is a counter, put through MurmurHash3's 32-bit finaliser.
 */
export function randomAt(seed: number, index: number): number {
  const counter = (seed + Math.imul(index + 1, 0x9e3779b9)) | 0;
  const once = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
