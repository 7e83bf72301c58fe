import { cleanRecording, type CleanRecording, MAX_BYTES } from "falling-blocks/machine";
import { asStrictJson } from "falling-blocks/standalone";

const NO_RECORDING = "It isn't a recording, or a game that was saved with Save as HTML.";
const NO_MOVES = "It isn't a recording: it has a game with no moves. Open it in a tab to play it.";

/**
 * Unlike `file.text()`, a `FileReader` honours the byte order mark of UTF-16, which Windows tools
 * write.
 */
function textOf(file: File): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** The recording's text in a page that Save as HTML wrote. Parsing a page runs none of it. */
function recordingIn(html: string): string {
  const contents = new DOMParser()
    .parseFromString(html, "text/html")
    .querySelector("script#contents");
  let recording: unknown;
  try {
    ({ recording } = JSON.parse(contents!.textContent));
  } catch {
    throw new Error(NO_RECORDING);
  }
  if (!recording) throw new Error(NO_MOVES);
  return JSON.stringify(recording);
}

/** The recording in a file, or in a saved page. Rejects with the cause in plain words. */
export async function readRecording(file: File): Promise<CleanRecording> {
  if (file.size > MAX_BYTES)
    throw new Error(`It is over ${MAX_BYTES / 2 ** 20} MB, the limit for a recording.`);
  const whole = await textOf(file);
  const text = /^\s*</.test(whole) ? recordingIn(whole) : asStrictJson(whole);
  try {
    return cleanRecording(text);
  } catch (cause) {
    // The details help only with a file that was meant to be a recording.
    if (!/"(setup|inputs|until)"\s*:|"version"\s*:\s*\d/.test(text))
      throw new Error(NO_RECORDING, { cause });
    throw new Error(`It isn't a recording that can be played: ${(cause as Error).message}`, {
      cause,
    });
  }
}

/** Calls `onFile` for a file that is chosen with `picker`, or dropped anywhere on the page. */
export function watchForFiles(picker: HTMLInputElement, onFile: (file: File) => void): void {
  const take = (files: FileList | null | undefined): void => files?.[0] && onFile(files[0]);
  const showDropZone = (isShown: boolean): boolean =>
    document.body.classList.toggle("dropping", isShown);

  picker.addEventListener("change", () => {
    take(picker.files);
    // Otherwise choosing the same file again is no change.
    picker.value = "";
  });
  addEventListener(
    "dragover",
    (event) => showDropZone(event.dataTransfer!.types.includes("Files")) && event.preventDefault(),
  );
  addEventListener("dragleave", () => showDropZone(false));
  addEventListener("drop", (event) => {
    if (event.dataTransfer!.types.includes("Files")) event.preventDefault();
    showDropZone(false);
    take(event.dataTransfer!.files);
  });
}
