// The ways to take a draft away.
import { download, toStandaloneHtml } from "falling-blocks/standalone";
import { type Attributes, toFragment } from "../site/attributes.ts";
import { find } from "../site/dom.ts";
import { notify } from "../site/notice.ts";
import { type Draft, draftAttributes } from "./draft.ts";

const quoted = (text: string): string =>
  `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;")}"`;

/** One attribute a line, and the board one row a line. */
function elementCode(attributes: Attributes): string {
  const lines = Object.entries(attributes).map(([name, value]) => {
    const text = name === "board" ? value.replaceAll("/", `\n${" ".repeat(9)}`) : value;
    return value ? `\n  ${name}=${quoted(text)}` : `\n  ${name}`;
  });
  return `<script src="falling-blocks.js"></script>\n<falling-blocks${lines.join("")}></falling-blocks>`;
}

function iframeCode(attributes: Attributes): string {
  const { href } = new URL(`falling-blocks.html${toFragment(attributes)}`, location.href);
  return `<iframe src=${quoted(href)}\n  title="Falling blocks" width="360" height="640"\n  style="max-width: 100%; border: 0"></iframe>`;
}

/** The builder's own address for a draft. The rules are always named, so that a blank draft has a fragment too. */
export function linkTo(draft: Draft): string {
  return new URL(toFragment({ rules: "modern", ...draftAttributes(draft) }), location.href).href;
}

/** Shows a draft's code and link. Without a draft there is nothing to take, so the buttons are disabled. */
export function drawExports(draft: Draft | undefined): void {
  find<HTMLFieldSetElement>("#exports").disabled = !draft;
  notify(find("#export-notice"), draft ? "" : new Error("Put the setup right first."));
  find("#element-code").textContent = draft ? elementCode(draftAttributes(draft)) : "";
  find("#iframe-code").textContent = draft ? iframeCode(draftAttributes(draft)) : "";
  find("#link").textContent = draft ? linkTo(draft) : "";
}

async function copy(source: HTMLElement): Promise<void> {
  getSelection()!.selectAllChildren(source);
  try {
    await navigator.clipboard.writeText(source.textContent);
    notify(find("#export-notice"), "Copied.");
  } catch {
    notify(
      find("#export-notice"),
      new Error("This browser doesn't let the page copy. The text is selected, for you to copy."),
    );
  }
}

export function bindExports(current: () => Draft): void {
  for (const button of document.querySelectorAll<HTMLElement>("[data-copies]")) {
    button.addEventListener("click", () => copy(find(`#${button.dataset.copies}`)));
  }
  // With no recording, the file opens a new game and needs no fixed seed.
  find("#save-html").addEventListener("click", () => {
    download(
      "falling-blocks.html",
      toStandaloneHtml(undefined, draftAttributes(current())),
      "text/html",
    );
  });
}
