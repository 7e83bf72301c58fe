import { javascriptLanguage } from "@codemirror/lang-javascript";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { create } from "../../site/dom.ts";

/** Colours an example in a lesson's text as the editor would. */
export function highlight(example: Element): void {
  const code = example.textContent;
  example.replaceChildren();
  highlightCode(
    code,
    javascriptLanguage.parser.parse(code),
    classHighlighter,
    (text, className) => example.append(create("span", { className }, text)),
    () => example.append("\n"),
  );
}
