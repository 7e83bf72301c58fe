// A recording as a short text for an address. docs/standalone.md describes the format.
// Links that people have shared depend on every detail here. A change needs a new `PREFIX`.
import { Decoder, Encoder } from "./arithmetic-coding.ts";
import { MAX_INPUTS } from "./limits.ts";

/** What is packed of a recording. */
export interface Packable {
  readonly setup: unknown;
  readonly inputs: readonly (readonly [time: number, action: string])[];
  readonly until: number;
}

/** The first character of this format. The format before it starts with "e". */
export const PREFIX = "2";

/** The time between two inputs takes least room if it is a multiple of this many ms. */
export const TIME_STEP = 32;
const TIME_STEP_BITS = 5;

/** The actions by their numbers in the format. */
const ACTIONS = (
  "+left -left +right -right +down -down left right down rotateCw rotateCcw hardDrop hold " +
  "pause resume hide show close"
).split(" ");
const ACTION_BITS = 5;

/** More than any setup's JSON, whose longest field is a queue of 100,000 letters. */
const LONGEST_SETUP = 200_000;

/** Changes if any part of the recording does, but for one time in 16 million. */
function checksumOf({ setup, inputs, until }: Packable): number {
  const text = JSON.stringify([setup, inputs, until]);
  let sum = 0;
  for (const character of text) sum = (sum * 257 + character.charCodeAt(0)) % 16_777_213;
  return sum;
}

type Coder = Encoder | Decoder;

/** The action before an action predicts it: a release follows its press. */
function codeAction(coder: Coder, previous: string, action = ""): string {
  return ACTIONS[coder.bits(`after ${previous}`, ACTION_BITS, ACTIONS.indexOf(action))] ?? "";
}

/** The time before an input, in whole steps and a rest. A player thinks after a drop. */
function codeGap(coder: Coder, previous: string, action: string, gap = 0): number {
  const kind = previous === "hardDrop" ? "new piece" : action.replace(/left|right/, "side");
  const steps = coder.number(`steps ${kind}`, Math.floor(gap / TIME_STEP));
  const hasRest = coder.bits(`has rest ${action}`, 1, Number(gap % TIME_STEP > 0));
  return steps * TIME_STEP + (hasRest && coder.bits("rest", TIME_STEP_BITS, gap % TIME_STEP));
}

function toBase64Url(bytes: readonly number[]): string {
  const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/** Letters, digits, `-` and `_`. The recording must be clean, and of our own machine. */
export function pack(recording: Packable): string {
  const encoder = new Encoder();
  const setup = JSON.stringify(recording.setup).split("");
  encoder.number("setup length", setup.length);
  for (const unit of setup) encoder.number("setup", unit.charCodeAt(0));
  encoder.number("inputs", recording.inputs.length);
  let [lastTime, lastAction] = [0, ""];
  for (const [time, action] of recording.inputs) {
    codeAction(encoder, lastAction, action);
    codeGap(encoder, lastAction, action, time - lastTime);
    [lastTime, lastAction] = [time, action];
  }
  encoder.number("until", recording.until - lastTime);
  encoder.bits("checksum", 24, checksumOf(recording));
  const text = PREFIX + toBase64Url(encoder.bytes);
  // Chat programs leave a last `-` or `_` out of a link. Bytes after the end are never read.
  return /[-_]$/.test(text) ? PREFIX + toBase64Url([...encoder.bytes, 0]) : text;
}

/** The reverse of `pack`. Throws for a text that is damaged. */
export function unpack(text: string): Packable {
  const decoder = new Decoder(fromBase64Url(text.slice(PREFIX.length)));
  function readList<Item>(context: string, longest: number, readItem: () => Item): Item[] {
    const length = decoder.number(context);
    if (length > longest) throw new Error("It unpacks to more than a recording may be.");
    return Array.from({ length }, readItem);
  }

  const readUnit = (): string => String.fromCharCode(decoder.number("setup"));
  const setup: unknown = JSON.parse(readList("setup length", LONGEST_SETUP, readUnit).join(""));
  let [time, action] = [0, ""];
  const inputs = readList("inputs", MAX_INPUTS, () => {
    const previous = action;
    action = codeAction(decoder, previous);
    time += codeGap(decoder, previous, action);
    return [time, action] as const;
  });
  const recording = { setup, inputs, until: time + decoder.number("until") };
  if (decoder.bits("checksum", 24) !== checksumOf(recording)) throw new Error("It has changed.");
  return recording;
}
