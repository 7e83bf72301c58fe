// The code editor of the Bots page and the teaching page. Tab leaves it, as it leaves any field.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export interface EditorOptions {
  /** The id of the element that names the editor. */
  readonly labelledBy: string;
  /** The id of the element that says what came of the code. */
  readonly describedBy: string;
  /** Called after each edit, but not for `replaceText`. */
  readonly onEdit: (text: string) => void;
  /** Called for Ctrl+Enter. */
  readonly onRun: () => void;
  readonly extensions?: Extension;
}

/** A text with its own cursor and undo history. An `EditorView` shows one at a time. */
export function createDocument(text: string, options: EditorOptions): EditorState {
  function run(): boolean {
    options.onRun();
    return true;
  }
  const extensions = [
    options.extensions ?? [],
    lineNumbers(),
    history(),
    javascript(),
    indentOnInput(),
    bracketMatching(),
    syntaxHighlighting(classHighlighter),
    keymap.of([
      { key: "Ctrl-Enter", run },
      { key: "Meta-Enter", run },
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorView.contentAttributes.of({
      "aria-labelledby": options.labelledBy,
      "aria-describedby": options.describedBy,
      tabindex: "0",
    }),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      const isOwn = !transactions.some((each) => each.annotation(Transaction.remote));
      if (docChanged && isOwn) options.onEdit(state.doc.toString());
    }),
  ];
  return EditorState.create({ doc: text, extensions });
}

/** Takes in a text that was written elsewhere, such as in another tab. */
export function replaceText(editor: EditorView, text: string): void {
  editor.dispatch({
    changes: { from: 0, to: editor.state.doc.length, insert: text },
    annotations: Transaction.remote.of(true),
  });
}
