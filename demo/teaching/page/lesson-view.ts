// One lesson: its text, the learner's code, and the game and the verdict that follow each edit.
import { find } from "../../site/dom.ts";
import { showWhetherKept } from "../../site/notice.ts";
import { judge, mistakesIn, type Playable } from "../checks/judge.ts";
import { LESSONS, STOPS } from "../lessons/course.ts";
import type { Lesson } from "../lessons/lesson.ts";
import { CodeEditor } from "./code-editor.ts";
import { judgeUnlessFrozen } from "./freezes.ts";
import { highlight } from "./highlight.ts";
import { noteVerdict, textOf } from "./progress.ts";
import { onWriteElsewhere, read, write } from "./saved-work.ts";
import { game, markAsOld, play } from "./stage.ts";
import { showVerdict, type Subject } from "./verdict-view.ts";

/** How many ms after the last key the text is run. */
const TYPING_PAUSE = 100;

const editor = new CodeEditor(find("#code"), { onEdit, onRun: () => void runAndPlay() });

/** The lesson that is open, if one is. */
let lesson: Lesson | undefined;
let isAnswerShown = false;
/** The text that the game on the board was made from. */
let playing: { readonly text: string; readonly verdict: Playable } | undefined;
let typingTimer: ReturnType<typeof setTimeout> | undefined;

function subject(): Subject {
  if (isAnswerShown) return "answer";
  return lesson?.answer ? "lesson" : "game";
}

/** Where Start Over keeps the text that it replaced, so that a slip of the finger loses nothing. */
const setAsideName = (): string => `set-aside:${lesson!.id}`;

/** The text that Start Over replaced, for as long as nothing new has been written. */
function textSetAside(): string | undefined {
  return editor.text === lesson!.start ? read(setAsideName()) : undefined;
}

function nameStartOver(): void {
  find("#start-over").textContent = textSetAside() ? "Bring Back" : "Start Over";
}

function startOverOrBringBack(): void {
  const { start } = lesson!;
  if (editor.text === start) return editor.replace(textSetAside() || start);
  write(setAsideName(), editor.text);
  editor.replace(start);
}

function onEdit(text: string): void {
  nameStartOver();
  showWhetherKept(write(lesson!.id, text), "your code");
  if (subject() === "game") write("game", lesson!.id);
  clearTimeout(typingTimer);
  typingTimer = setTimeout(run, TYPING_PAUSE);
}

/** Runs the editor's text. If it is broken, the last good game stays. */
async function run(): Promise<void> {
  clearTimeout(typingTimer);
  const [current, text] = [lesson, editor.text];
  if (!current) return;
  const verdict = await judgeUnlessFrozen(current, text, playing?.text);
  if (current !== lesson || text !== editor.text) return;
  showVerdict(verdict, subject(), editor);
  if (!isAnswerShown) noteVerdict(current, text, verdict);
  if ("results" in verdict) return start(current, text, verdict);

  // A lesson that opens with broken code has no last good game, so its first one stands in.
  const first = !playing && (await judge(current, current.start));
  if (first && "results" in first) start(current, current.start, first);
  markAsOld(true);
}

function start({ setup, tool }: Lesson, text: string, verdict: Playable): void {
  playing = { text, verdict };
  play(verdict, setup, tool);
}

async function runAndPlay(): Promise<void> {
  await run();
  game.focus();
}

/** Shows an error that only play has brought out, such as an endless loop in a guard. */
function showGameError(message: string): void {
  if (!lesson || playing?.text !== editor.text) return;
  const { script, exports } = playing.verdict;
  const { error } = game.actor.getSnapshot();
  // Besides its machine, all that the game takes from the text is its keys.
  const inKeys = { message, place: script.placeOfPath(exports.keys, []) };
  const verdict = { mistakes: error ? mistakesIn(error, script) : [inKeys] };
  showVerdict(verdict, subject(), editor);
  if (!isAnswerShown) noteVerdict(lesson, playing.text, verdict);
}

/** Puts the answer or the learner's own text in the editor. Neither ever replaces the other. */
function showCode(current: Lesson, isAnswer: boolean): void {
  isAnswerShown = isAnswer;
  if (isAnswer) editor.openAnswer(current);
  else editor.open(current, textOf(current));
  find("#workspace").classList.toggle("has-answer", isAnswer);
  find("#code-label").textContent = isAnswer ? "An answer, read only" : "Your code";
  find("#answer").textContent = isAnswer ? "Back to My Code" : "Show Answer";
  find("#undo").hidden = find("#start-over").hidden = isAnswer;
  nameStartOver();
  void run();
}

function showText(current: Lesson): void {
  const number = LESSONS.indexOf(current) + 1;
  find("#lesson-number").textContent = number ? `Lesson ${number}` : "Free editor";
  find("#lesson-title").textContent = current.title;
  // These are the page's own texts. Nothing of the learner's is ever written as HTML.
  find("#problem").innerHTML = current.problem;
  find("#idea").innerHTML = current.idea;
  find("#task").innerHTML = current.task;
  find("#idea").querySelectorAll("pre").forEach(highlight);
  find("#lesson-text").scrollTo(0, 0);
  find("#answer").hidden = find("#next").hidden = !current.answer;
}

/** Opens a lesson, or with none, closes the one that is open. */
export function openLesson(next?: Lesson): void {
  lesson = next;
  playing = undefined;
  if (!next) return;
  write("lesson", next.id);
  showText(next);
  showCode(next, false);
}

find("#answer").addEventListener("click", () => showCode(lesson!, !isAnswerShown));
find("#undo").addEventListener("click", () => editor.undo());
find("#start-over").addEventListener("click", startOverOrBringBack);
find("#next").addEventListener("click", () => {
  location.hash = STOPS[STOPS.indexOf(lesson!) + 1]!.id;
  find("#lesson-title").focus();
});
game.addEventListener("game-error", ({ detail }) => showGameError(detail.message));
game.addEventListener("close-request", () => lesson && editor.focus());
// Without this, one key in an older tab would overwrite all that was written in another.
onWriteElsewhere((name) => name === lesson?.id && !isAnswerShown && showCode(lesson, false));
