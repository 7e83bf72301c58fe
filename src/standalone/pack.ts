// A recording as a short text that can stand in an address.
import { cleanRecording } from "../machine/clean-recording.ts";
import { type CleanRecording, MAX_BYTES, type Recording } from "../machine/recording.ts";
import { fromBase64Url, pack, type Packable, PREFIX, unpack } from "../shared/packing.ts";
import { checkText } from "./arguments.ts";

/** Stops at a recording's limit, because a text can unpack to a thousand times its length. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += part.value;
    if (text.length > MAX_BYTES) throw new Error("It unpacks to more than a recording may be.");
  }
  return text;
}

/** Links of 0.2.0 and 0.3.0 are deflated JSON, with the gaps and the actions as two lists. */
async function unpackFirstFormat(packed: string): Promise<Packable> {
  const [setup, until, gaps, actions] = JSON.parse(await inflate(fromBase64Url(packed)));
  let time = 0;
  const inputs = gaps.map((gap: number, index: number) => [(time += gap), actions[index]]);
  return { setup, inputs, until };
}

/** A recording as letters, digits, `-` and `_`. Rejects with a `Refusal` for a bad one. */
export async function packRecording(recording: Recording | string): Promise<string> {
  return pack(cleanRecording(recording));
}

/** The recording in such a text, or in an address with `replay=TEXT`. Rejects if it is damaged. */
export async function unpackRecording(text: string): Promise<CleanRecording> {
  checkText("text", text, "what packRecording gave");
  // A mail program may have wrapped the link, and a sentence may end right after it.
  const unwrapped = text.replace(/\s|%20|%0A|%0D/gi, "");
  const packed = /[\w-]+/.exec(unwrapped.split("replay=").at(-1)!)?.[0] ?? "";
  try {
    const contents = packed.startsWith(PREFIX) ? unpack(packed) : await unpackFirstFormat(packed);
    return cleanRecording({ version: 1, ...contents });
  } catch (cause) {
    throw new Error("This replay is damaged or cut short. Ask for its link again.", { cause });
  }
}
