import { cleanRecording, type CleanRecording, MAX_BYTES } from "falling-blocks/machine";

/** Unlike `file.text()`, a `FileReader` honours the byte order mark of UTF-16, which Windows tools write. */
function textOf(file: File): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** The recording in a file. Rejects with the cause, and for a file past the limit does so without reading it. */
export async function readRecording(file: File): Promise<CleanRecording> {
  if (file.size > MAX_BYTES)
    throw new Error(`It is over ${MAX_BYTES / 2 ** 20} MB, the limit for a recording.`);
  return cleanRecording(await textOf(file));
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
