// The ways to take a draft away.
import { toSvg } from "falling-blocks/diagram";
import { download, toStandaloneHtml } from "falling-blocks/standalone";
import { type Attributes, toFragment } from "../site/attributes.ts";
import { find } from "../site/dom.ts";
import { notify } from "../site/notice.ts";
import { type Draft, draftAttributes, setupOf } from "./draft.ts";
import { fragmentOf } from "./link.ts";

const quoted = (text: string): string =>
  `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;")}"`;

const isBoard = (name: string): boolean => name === "board" || name === "target";

/** A script tag and an element, with one attribute a line, and each board one row a line. */
function tagCode(script: string, tag: string, attributes: Attributes): string {
  const lines = Object.entries(attributes).map(([name, value]) => {
    const text = isBoard(name) ? value.replaceAll("/", `\n${" ".repeat(name.length + 4)}`) : value;
    return value ? `\n  ${name}=${quoted(text)}` : `\n  ${name}`;
  });
  return `<script src="${script}"></script>\n<${tag}${lines.join("")}></${tag}>`;
}

/** A diagram shows the board and the shape, cropped. */
function diagramCode(attributes: Attributes): string {
  const drawn = Object.entries(attributes).filter(([name]) => isBoard(name));
  return tagCode("diagram.js", "falling-blocks-diagram", Object.fromEntries(drawn));
}

function iframeCode(attributes: Attributes): string {
  const { href } = new URL(`falling-blocks.html${toFragment(attributes)}`, location.href);
  return `<iframe src=${quoted(href)}\n  title="Falling blocks" width="360" height="640"\n  style="max-width: 100%; border: 0"></iframe>`;
}

/** Shows a draft's code, link and picture. Without a draft there is nothing to take. */
export function drawExports(draft: Draft | null): void {
  const attributes = draft && draftAttributes(draft);
  find<HTMLFieldSetElement>("#exports").disabled = !draft;
  notify(find("#export-notice"), "");
  find("#export-fault").hidden = draft !== null;
  find("#element-code").textContent =
    attributes && tagCode("falling-blocks.js", "falling-blocks", attributes);
  find("#iframe-code").textContent = attributes && iframeCode(attributes);
  find("#diagram-code").textContent = attributes && diagramCode(attributes);
  find("#link").textContent = draft && new URL(fragmentOf(draft), location.href).href;
  Object.assign(find("#picture"), {
    hidden: !draft,
    board: attributes?.board,
    target: attributes?.target,
  });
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
  find("#save-svg").addEventListener("click", () => {
    const { board, target } = setupOf(current());
    download("diagram.svg", toSvg({ board, target }), "image/svg+xml");
  });
  // With no recording, the file opens a new game and needs no fixed seed.
  find("#save-html").addEventListener("click", () => {
    download(
      "falling-blocks.html",
      toStandaloneHtml(undefined, draftAttributes(current())),
      "text/html",
    );
  });
}
