import type { CleanSetup } from "falling-blocks/engine";
import { countPages, fromFumen } from "falling-blocks/fumen";
import { find } from "../site/dom.ts";
import { notify } from "../site/notice.ts";

/** Calls `onPage` with the chosen page of the pasted diagram. One that can't be read gets a message and changes nothing. */
export function bindDiagram(onPage: (setup: CleanSetup) => void): void {
  const text = find<HTMLInputElement>("#diagram");
  const page = find<HTMLInputElement>("#page");
  const notice = find("#diagram-notice");

  function read(): void {
    if (!text.value.trim()) return notify(notice, "");
    const pages = countPages(text.value);
    Object.assign(page, { disabled: false, max: pages });
    if (!page.value || !page.validity.valid) throw new Error(`Choose a page from 1 to ${pages}.`);
    onPage(fromFumen(text.value, page.valueAsNumber - 1));
    notify(notice, `Page ${page.value} of ${pages}.`);
  }

  function tryToRead(): void {
    try {
      read();
    } catch (error) {
      notify(notice, error);
    }
  }

  text.addEventListener("input", () => {
    Object.assign(page, { value: 1, disabled: true });
    tryToRead();
  });
  page.addEventListener("input", tryToRead);
}
