// For tests that use the teaching page as a learner does.
import { STOPS } from "../../demo/teaching/lessons/course.ts";
import { pressWith } from "./site.ts";

export const EDITOR = "#code [role=textbox]";
export const stop = (id) => STOPS.find((each) => each.id === id);

export async function goTo(page, id) {
  await page.select("#menu", id);
  // The menu shows the choice at once, and the lesson opens when the address has changed.
  await page.waitForFunction(
    (title) => document.querySelector("#lesson-title").textContent === title,
    { polling: "mutation" },
    stop(id).title,
  );
}

/** Replaces the editor's text by pasting, and runs it at once. */
export async function write(page, text) {
  await page.$eval(
    EDITOR,
    (editor, text) => {
      const modifier = /Mac/.test(navigator.platform) ? { metaKey: true } : { ctrlKey: true };
      editor.focus();
      editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ...modifier }));
      const paste = new ClipboardEvent("paste", { clipboardData: new DataTransfer() });
      paste.clipboardData.setData("text/plain", text);
      editor.dispatchEvent(paste);
    },
    text,
  );
  await pressWith(page, "Control", "Enter");
}

/** Clicks the button with this name, with the mouse. */
export async function press(page, name) {
  const find = (name) =>
    [...document.querySelectorAll("button")].find(
      (button) =>
        button.textContent === name && button.checkVisibility({ visibilityProperty: true }),
    );
  await (await page.waitForFunction(find, {}, name)).click();
}
