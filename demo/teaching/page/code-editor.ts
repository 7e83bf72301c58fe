// The lessons' editor: the shared one, with completion, underlined mistakes and a view of an answer.
import { autocompletion } from "@codemirror/autocomplete";
import { isolateHistory, undo } from "@codemirror/commands";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, Text } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLine } from "@codemirror/view";
import { createDocument, type EditorOptions, replaceText } from "../../editor/editor.ts";
import { changedLines, type Mistake, type Place } from "../code/mistake.ts";
import type { Lesson } from "../lessons/lesson.ts";
import { completeChart } from "./completion.ts";
import { wrapping } from "./wrapping.ts";

type Listeners = Pick<EditorOptions, "onEdit" | "onRun">;

/** Marks each line of an answer that the code to start from doesn't have. */
function newLines(answer: string, start: string): Extension {
  const known = new Set(start.split("\n"));
  const text = Text.of(answer.split("\n"));
  const marks = answer
    .split("\n")
    .map((_, index) => text.line(index + 1))
    .filter((line) => !known.has(line.text))
    .map((line) => Decoration.line({ class: "new-line" }).range(line.from));
  return EditorView.decorations.of(Decoration.set(marks));
}

/** Where the cursor starts: at the learner's own first change, or else where the answer has its. */
function firstCursor({ start, answer }: Lesson, text: string): number {
  if (text !== start) return changedLines(start, text).from;
  if (!answer) return 0;
  const { from } = changedLines(start, answer);
  const [line] = start.slice(from).split("\n");
  // If the answer keeps this line, it adds one above it. So the cursor waits for an Enter there.
  return answer.slice(from).split("\n").includes(line!) ? from - 1 : from;
}

/** Centres a line in the editor alone. CodeMirror would scroll the page too, away from the lesson. */
const centringInEditor = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y !== "center") return false;
  view.scrollDOM.scrollTo(0, view.lineBlockAt(head).top - view.scrollDOM.clientHeight * 0.4);
  return true;
});

export class CodeEditor {
  readonly #view: EditorView;
  readonly #listeners: Listeners;
  /** Each text that has been open, by its lesson's id, so that Undo outlasts a visit elsewhere. */
  readonly #documents = new Map<string, EditorState>();
  /** The id of the lesson whose text is open. An answer has none. */
  #openId?: string;

  constructor(parent: Element, listeners: Listeners) {
    this.#view = new EditorView({ parent });
    this.#listeners = listeners;
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Opens the learner's text for a lesson. */
  open(lesson: Lesson, text: string): void {
    this.#putAway();
    this.#openId = lesson.id;
    const earlier = this.#documents.get(lesson.id);
    this.#view.setState(earlier ?? this.#create(text, []));
    if (this.text !== text) replaceText(this.#view, text);
    if (!earlier) this.#moveTo(firstCursor(lesson, text));
    this.#scrollToCursor();
  }

  /** Opens a lesson's answer, to be read and copied from. */
  openAnswer({ answer = "", start }: Lesson): void {
    this.#putAway();
    const extensions = [EditorState.readOnly.of(true), newLines(answer, start)];
    this.#view.setState(this.#create(answer, extensions));
    this.#moveTo(changedLines(start, answer).from);
    this.#scrollToCursor();
  }

  /** Replaces the whole text, as an edit that Undo takes back. */
  replace(text: string): void {
    this.#view.dispatch({
      changes: { from: 0, to: this.text.length, insert: text },
      annotations: isolateHistory.of("full"),
    });
  }

  undo(): void {
    undo(this.#view);
  }

  underline(mistakes: readonly Mistake[]): void {
    const diagnostics = mistakes.flatMap(({ message, place }) =>
      place ? { ...place, message, severity: "error" as const } : [],
    );
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  lineOf({ from }: Place): number {
    return this.#view.state.doc.lineAt(from).number;
  }

  /** Gives the editor focus, with the cursor at a place or else where it was. */
  focus(place?: Place): void {
    if (place) this.#moveTo(place.from);
    this.#scrollToCursor();
    this.#view.focus();
    this.#view.dom.scrollIntoView({ block: "nearest" });
  }

  #create(text: string, extensions: Extension): EditorState {
    return createDocument(text, {
      ...this.#listeners,
      labelledBy: "code-label",
      describedBy: "verdict-headline",
      extensions: [
        extensions,
        autocompletion({ override: [completeChart], icons: false }),
        lintGutter(),
        highlightActiveLine(),
        wrapping,
        centringInEditor,
      ],
    });
  }

  #putAway(): void {
    if (this.#openId) this.#documents.set(this.#openId, this.#view.state);
    this.#openId = undefined;
  }

  #moveTo(position: number): void {
    this.#view.dispatch({ selection: { anchor: Math.min(position, this.text.length) } });
  }

  #scrollToCursor(): void {
    const { head } = this.#view.state.selection.main;
    this.#view.dispatch({ effects: EditorView.scrollIntoView(head, { y: "center" }) });
  }
}
