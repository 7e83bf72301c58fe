// One page of a diagram: its picture, and its comment.
import { type Attributes, html, svg } from "../shared/dom.ts";
import { format } from "../shared/text.ts";
import type { Content } from "./content.ts";
import { draw } from "./drawing.ts";
import type { DiagramStrings } from "./strings.ts";
import { captionOf, describePicture } from "./words.ts";

/** The style sheet colours blocks. Dark Reader would dim one that had a `fill` of its own. */
function pathOf(attributes: Attributes): SVGElement {
  const path = svg("path", attributes);
  if (path.matches(".stack, .piece, .quiz")) path.removeAttribute("fill");
  return path;
}

/** The picture of a page. Pages count from 1. */
export function pictureOf(content: Content, page: number, strings: DiagramStrings): SVGElement {
  const picture = content.pictureOn(page);
  const { frame, paths } = draw(picture, content);
  const pages = content.pageCount;
  const name = format(strings[pages > 1 ? "diagram.pageName" : "diagram.name"], { page, pages });
  const description = svg("desc", {}, describePicture(picture, strings));
  const attributes = { ...frame, part: "picture", "aria-label": name };
  return svg("svg", attributes, description, ...paths.map(pathOf));
}

/** A diagram of one page is a bare picture, unless it has a comment. */
export function stillOf(content: Content, strings: DiagramStrings): Element {
  const picture = pictureOf(content, 1, strings);
  const caption = captionOf(content.pictureOn(1), strings);
  if (!caption) return picture;
  const comment = html("p", { class: "comment", part: "comment", dir: "auto" }, caption);
  return html("div", { class: "frame", part: "frame" }, picture, comment);
}
