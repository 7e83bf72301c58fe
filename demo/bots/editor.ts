// The editor, with the line numbers that error messages name. Tab leaves it, as it leaves any field.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

interface Listeners {
  /** Not called for `replaceText`. */
  readonly onEdit: (text: string) => void;
  readonly onRun: () => void;
}

export function createEditor(
  parent: Element,
  text: string,
  { onEdit, onRun }: Listeners,
): EditorView {
  const extensions = [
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
      "aria-labelledby": "code-label",
      "aria-describedby": "notice",
      tabindex: "0",
    }),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      const isOwn = !transactions.some((each) => each.annotation(Transaction.remote));
      if (docChanged && isOwn) onEdit(state.doc.toString());
    }),
  ];
  function run(): boolean {
    onRun();
    return true;
  }
  return new EditorView({ parent, doc: text, extensions });
}

export function replaceText(editor: EditorView, text: string): void {
  editor.dispatch({
    changes: { from: 0, to: editor.state.doc.length, insert: text },
    annotations: Transaction.remote.of(true),
  });
}
