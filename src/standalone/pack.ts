// A recording as a short text that can stand in an address.
import { cleanRecording } from "../machine/clean-recording.ts";
import { type CleanRecording, MAX_BYTES, type Recording } from "../machine/recording.ts";
import { checkText } from "./arguments.ts";

/** The gaps between inputs and their actions, as two lists. That compresses to a third as much. */
function toLists({ setup, inputs, until }: CleanRecording): string {
  const gaps = inputs.map(([time], index) => time - (inputs[index - 1]?.[0] ?? 0));
  return JSON.stringify([setup, until, gaps, inputs.map(([, action]) => action)]);
}

function fromLists(text: string): CleanRecording {
  const [setup, until, gaps, actions] = JSON.parse(text);
  let time = 0;
  const inputs = gaps.map((gap: number, index: number) => [(time += gap), actions[index]]);
  return cleanRecording({ version: 1, setup, inputs, until });
}

async function deflate(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Stops at a recording's limit, because a text can unpack to a thousand times its length. */
async function inflate(packed: string): Promise<string> {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += part.value;
    if (text.length > MAX_BYTES) throw new Error("It unpacks to more than a recording may be.");
  }
  return text;
}

/** A recording as letters, digits, `-` and `_`. Rejects with a `Refusal` for a bad one. */
export async function packRecording(recording: Recording | string): Promise<string> {
  let lists = toLists(cleanRecording(recording));
  let packed = await deflate(lists);
  // Chat programs leave a last `-` or `_` out of a link. A space more gives another ending.
  while (/[-_]$/.test(packed)) packed = await deflate((lists += " "));
  return packed;
}

/** The recording in such a text, or in an address with `replay=TEXT`. Rejects if it is damaged. */
export async function unpackRecording(text: string): Promise<CleanRecording> {
  checkText("text", text, "what packRecording gave");
  // A mail program may have wrapped the link, and a sentence may end right after it.
  const unwrapped = text.replace(/\s|%20|%0A|%0D/gi, "");
  const packed = /[\w-]+/.exec(unwrapped.split("replay=").at(-1)!)?.[0] ?? "";
  try {
    return fromLists(await inflate(packed));
  } catch (cause) {
    throw new Error("This replay is damaged or cut short. Ask for its link again.", { cause });
  }
}
