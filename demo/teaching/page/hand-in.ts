// Save as HTML: a copy of this page, with the learner's work inside.
import { download } from "falling-blocks/standalone";
import { find } from "../../site/dom.ts";
import { STOPS } from "../lessons/course.ts";
import { NOTES, read, WORK_ELEMENT, workAsJson } from "./saved-work.ts";

/** The page as its file has it. This runs before anything is drawn. */
const original = document.cloneNode(true) as Document;

/** "lessons-ada-lovelace.html", so that a teacher's folder shows whose each file is. */
function fileName(): string {
  const words = read("name")?.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${["lessons", ...words].join("-").toLowerCase()}.html`;
}

/** Offers the copy for download, and returns its name. */
export function saveAsHtml(): string {
  const names = [...NOTES, ...STOPS.map(({ id }) => id)];
  find(WORK_ELEMENT, original).textContent = workAsJson(names);
  // The demo site's links would lead nowhere from a lone file.
  for (const element of original.querySelectorAll(".masthead, #download")) element.remove();
  download(fileName(), `<!doctype html>\n${original.documentElement.outerHTML}`, "text/html");
  return fileName();
}
