// One page of a diagram: its picture, and its comment.
import { type Comment, looksLikeQuiz } from "../fumen/quiz.ts";
import { type Attributes, html, svg } from "../shared/dom.ts";
import { format } from "../shared/text.ts";
import type { Content } from "./content.ts";
import { draw } from "./drawing.ts";
import type { DiagramStrings } from "./strings.ts";
import { describePicture } from "./words.ts";

/** The style sheet colours blocks. Dark Reader would dim one that had a `fill` of its own. */
function pathOf(attributes: Attributes): SVGElement {
  const path = svg("path", attributes);
  if (/^(stack|piece)/.test(`${attributes.class}`)) path.removeAttribute("fill");
  return path;
}

/** The picture of a page. Pages count from 1. */
export function pictureOf(
  { steps, height }: Content,
  page: number,
  strings: DiagramStrings,
): SVGElement {
  const step = steps[page - 1]!;
  const { frame, paths } = draw(step, height);
  const pages = steps.length;
  const name = format(strings[pages > 1 ? "diagram.pageName" : "diagram.name"], { page, pages });
  return svg(
    "svg",
    { ...frame, part: "picture", "aria-label": name },
    svg("desc", {}, describePicture(step, strings)),
    ...paths.map((path) => pathOf(path)),
  );
}

/** A comment as a reader wants it: a quiz's pieces are spelled out. */
export function captionOf({ quiz, remark }: Comment, strings: DiagramStrings): string {
  if (!quiz) return remark;
  const sentences = [
    quiz.held && format(strings["diagram.held"], { piece: quiz.held }),
    quiz.queue && format(strings["diagram.queue"], { pieces: [...quiz.queue].join(" ") }),
    !looksLikeQuiz(remark) && remark,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** A diagram of one page is a bare picture, unless it has a comment. */
export function stillOf(content: Content, strings: DiagramStrings): Element {
  const picture = pictureOf(content, 1, strings);
  const caption = captionOf(content.steps[0]!.comment, strings);
  if (!caption) return picture;
  const comment = html("p", { class: "comment", part: "comment", dir: "auto" }, caption);
  return html("div", { class: "frame", part: "frame" }, picture, comment);
}
