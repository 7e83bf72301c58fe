// A game as the fragment of a link, which no server ever sees.
import { cleanRecording, type CleanRecording } from "falling-blocks/machine";

/** Some chat and mail programs cut a longer link short. */
const LONGEST_FRAGMENT = 4000;
/** A link that repeats itself can unpack to a thousand times its length. No real game does. */
const LONGEST_TEXT = 100_000;

const START = "#replay=";
/** Names the format. It also shows that the link is whole, whatever punctuation follows it. */
const END = "&v=1";

const DAMAGED = "This replay link is damaged or cut short. Ask for it again.";
const HUGE = "This replay link is longer than any that this page makes.";

function pipe(data: BlobPart, through: GenericTransformStream): Response {
  return new Response(new Blob([data]).stream().pipeThrough(through));
}

/** The gaps between inputs and their actions, as two lists. That compresses to a third as much. */
function pack({ setup, inputs, until }: CleanRecording): string {
  const gaps = inputs.map(([time], index) => time - (inputs[index - 1]?.[0] ?? 0));
  return JSON.stringify([setup, until, gaps, inputs.map(([, action]) => action)]);
}

function unpack(text: string): CleanRecording {
  const [setup, until, gaps, actions] = JSON.parse(text);
  let time = 0;
  const inputs = gaps.map((gap: number, index: number) => [(time += gap), actions[index]]);
  return cleanRecording({ version: 1, setup, inputs, until });
}

/** The fragment that replays a game, or null if the game is too long for one. */
export async function fragmentFor(recording: CleanRecording): Promise<string | null> {
  const text = pack(recording);
  if (text.length > LONGEST_TEXT) return null;
  const bytes = new Uint8Array(await pipe(text, new CompressionStream("deflate")).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const fragment = START + base64.replaceAll("+", "-").replaceAll("/", "_").replace(/=+/, "") + END;
  return fragment.length > LONGEST_FRAGMENT ? null : fragment;
}

export function isReplayFragment(fragment: string): boolean {
  return fragment.startsWith(START);
}

async function inflate(data: string): Promise<string> {
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  return pipe(bytes, new DecompressionStream("deflate")).text();
}

/** The game in a replay's fragment. Rejects with the cause in plain words. */
export async function recordingIn(fragment: string): Promise<CleanRecording> {
  const end = fragment.indexOf(END);
  if (end < 0) throw new Error(DAMAGED);
  if (end > LONGEST_FRAGMENT) throw new Error(HUGE);
  const text = await inflate(fragment.slice(START.length, end)).catch(() => "");
  if (text.length > LONGEST_TEXT) throw new Error(HUGE);
  try {
    return unpack(text);
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}
