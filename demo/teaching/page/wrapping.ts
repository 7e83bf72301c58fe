// Wraps long lines, so that none needs scrolling. The rest of a line stays under its indentation.
import type { Extension } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** Tells each line its indentation, which code.css then hangs the line from. */
const indentations = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  const marks = lines.map(({ text, from }) => {
    const style = `--indentation: ${text.length - text.trimStart().length}`;
    return Decoration.line({ attributes: { style } }).range(from);
  });
  return Decoration.set(marks);
});

export const wrapping: Extension = [EditorView.lineWrapping, indentations];
