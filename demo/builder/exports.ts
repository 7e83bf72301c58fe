// The ways to take a draft away.
import { toSvg } from "falling-blocks/diagram";
import { Refusal } from "falling-blocks/engine";
import { download, toStandaloneHtml } from "falling-blocks/standalone";
import { type Attributes, toFragment } from "../site/attributes.ts";
import { find } from "../site/dom.ts";
import { notify } from "../site/notice.ts";
import { diagramAttributes, isExercise, readDiagram } from "./diagram.ts";
import { attempt, type Draft, draftAttributes, isFull, setupText } from "./draft.ts";
import { fragmentOf } from "./link.ts";

const quoted = (text: string): string =>
  `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;")}"`;

const isBoard = (name: string): boolean => name === "board" || name === "target";

/** An element, with one attribute a line, and each board one row a line. */
function tagCode(tag: string, attributes: Attributes, content: string = ""): string {
  const lines = Object.entries(attributes).map(([name, value]) => {
    const text = isBoard(name) ? value.replaceAll("/", `\n${" ".repeat(name.length + 4)}`) : value;
    return value ? `\n  ${name}=${quoted(text)}` : `\n  ${name}`;
  });
  return `<${tag}${lines.join("")}>${content}</${tag}>`;
}

const script = (name: string): string => `<script src="${name}.js"></script>\n`;

const only = (attributes: Attributes, ...names: string[]): Attributes =>
  Object.fromEntries(Object.entries(attributes).filter(([name]) => names.includes(name)));

/** A coach that has the diagram sets the game up from it, and teaches its author's order. */
function coachCode(draft: Draft, attributes: Attributes): string {
  const [coach, game] =
    isExercise(draft) && !draft.board.some(isFull)
      ? [diagramAttributes(draft), only(attributes, "rows", "allow-undo")]
      : [{}, attributes];
  const inner = `\n${tagCode("falling-blocks", game)}`.replaceAll("\n", "\n  ");
  const tags = tagCode("falling-blocks-coach", coach, `${inner}\n`);
  return script("falling-blocks") + script("coach") + tags;
}

function iframeCode(attributes: Attributes): string {
  const { href } = new URL(`falling-blocks.html${toFragment(attributes)}`, location.href);
  return `<iframe src=${quoted(href)}\n  title="Falling blocks" width="360" height="640"\n  style="max-width: 100%; border: 0"></iframe>`;
}

/** A diagram's attributes with the draft's Rows, unless the diagram needs more rows than that. */
function withRows(attributes: Attributes, draft: Draft): Attributes {
  const sized = { ...attributes, ...only(draftAttributes(draft), "rows") };
  return attempt(() => toSvg(sized)) instanceof Refusal ? attributes : sized;
}

/** What the still picture shows. Unlike the game it keeps full rows, as a guide's pictures do. */
function pictureAttributes(draft: Draft): Attributes {
  return withRows(only(setupText(draft), "board", "target"), draft);
}

/** The stepped diagram of the draft's fumen, or null if it has none. */
function stepsAttributes(draft: Draft): Attributes | null {
  return readDiagram(draft) && withRows(diagramAttributes(draft), draft);
}

/** Each text to copy, by the id of its place. */
function codesOf(draft: Draft): Record<string, string> {
  const attributes = draftAttributes(draft);
  const steps = stepsAttributes(draft);
  const diagramCode = (drawn: Attributes): string =>
    script("diagram") + tagCode("falling-blocks-diagram", drawn);
  return {
    "element-code": script("falling-blocks") + tagCode("falling-blocks", attributes),
    "coach-code": coachCode(draft, attributes),
    "diagram-code": diagramCode(pictureAttributes(draft)),
    "steps-code": steps ? diagramCode(steps) : "",
    "iframe-code": iframeCode(attributes),
    link: new URL(fragmentOf(draft), location.href).href,
  };
}

/** Shows a draft's code, link and pictures. Without a draft there is nothing to take. */
export function drawExports(draft: Draft | null): void {
  const codes = draft ? codesOf(draft) : {};
  const { board, target, rows } = draft ? pictureAttributes(draft) : {};
  const steps = draft && stepsAttributes(draft);
  for (const code of document.querySelectorAll("#exports pre"))
    code.textContent = codes[code.id] ?? "";
  find<HTMLFieldSetElement>("#exports").disabled = !draft;
  find<HTMLButtonElement>("[data-copies=steps-code]").disabled = !steps;
  find("#export-fault").hidden = draft !== null;
  notify(find("#export-notice"), "");
  Object.assign(find("#picture"), { hidden: !draft, board, target, rows });
  Object.assign(find("#steps"), {
    hidden: !steps,
    fumen: steps?.fumen,
    page: steps?.page,
    rows: steps?.rows,
  });
}

async function copy(source: HTMLElement): Promise<void> {
  getSelection()!.selectAllChildren(source);
  try {
    await navigator.clipboard.writeText(source.textContent);
    notify(find("#export-notice"), "Copied.");
  } catch {
    const problem =
      "This browser doesn't let the page copy. The text is selected, for you to copy.";
    notify(find("#export-notice"), new Error(problem));
  }
}

export function bindExports(current: () => Draft): void {
  for (const button of document.querySelectorAll<HTMLElement>("[data-copies]")) {
    button.addEventListener("click", () => copy(find(`#${button.dataset.copies}`)));
  }
  find("#save-svg").addEventListener("click", () => {
    download("diagram.svg", toSvg(pictureAttributes(current())), "image/svg+xml");
  });
  // With no recording, the file opens a new game and needs no fixed seed.
  find("#save-html").addEventListener("click", () => {
    const page = toStandaloneHtml(undefined, draftAttributes(current()));
    download("falling-blocks.html", page, "text/html");
  });
}
