// The teaching page. Its address says what is open beside the game: a lesson, the learner's
// progress, or the rules and fixtures. An address only ever names one of these, and holds no code.
import { saveAsHtml } from "./page/hand-in.ts";
import "falling-blocks";
import "falling-blocks/inspector";
import type { FallingBlocksInspector } from "falling-blocks/inspector";
import { machine } from "falling-blocks/machine";
import { find } from "../site/dom.ts";
import { notify, showWhetherKept } from "../site/notice.ts";
import { PARTS, STOPS } from "./lessons/course.ts";
import { judgeUnlessFrozen } from "./page/freezes.ts";
import { openLesson } from "./page/lesson-view.ts";
import { checkAll, ownGame, showProgress, textOf } from "./page/progress.ts";
import { isHandedIn, onWriteElsewhere, read, write } from "./page/saved-work.ts";
import { play, tell } from "./page/stage.ts";
import { showReference } from "./reference/reference.ts";

type View = "workspace" | "progress" | "reference";

const menu = find<HTMLSelectElement>("#menu");
const nameField = find<HTMLInputElement>("#name");
const main = find("main");
const inspector = find<FallingBlocksInspector>("falling-blocks-inspector");

/** The lesson that was open last, or else the first. */
const lastLesson = (): string => (STOPS.find(({ id }) => id === read("lesson")) ?? STOPS[0]!).id;

/** The chart in this file may have been edited, so the game treats it as a learner's own. */
function playTeachingRules(): void {
  play({ machine, exports: {} }, { rules: "teaching" });
}

/** Beside the progress, the learner's own game plays. */
async function playOwnGame(): Promise<void> {
  const own = ownGame();
  const verdict = own && (await judgeUnlessFrozen(own, textOf(own)));
  if (verdict && "results" in verdict) {
    play(verdict, own.setup);
    tell(`This is ${read("name") ? `${read("name")}'s` : "your"} own game.`);
  } else {
    play({ machine, exports: {} }, {});
    tell(
      `This is the standard game, as the free editor has none that ${own ? "runs" : "is changed"}.`,
    );
  }
}

/** After the first part, a chart fits its pane only if what it shares with ours is drawn briefly. */
function buildsOnOurChart(): boolean {
  const isInFirstPart = PARTS[0]!.lessons.some(({ id }) => `#${id}` === location.hash);
  return !isInFirstPart && main.dataset.view !== "reference";
}

function enlargeChart(isLarge: boolean): void {
  find("#enlarge").ariaPressed = `${isLarge}`;
  main.classList.toggle("has-large-chart", isLarge);
  inspector.base = !isLarge && buildsOnOurChart() ? machine : null;
}

function showView(view: View): void {
  for (const each of ["workspace", "progress", "reference"])
    find(`#${each}`).hidden = each !== view;
  main.dataset.view = view;
  enlargeChart(false);
  // A link that has just been hidden would drop the focus.
  if (document.activeElement?.closest("[hidden]")) find(`#${view}`).focus();
}

function followAddress(): void {
  const id = location.hash.slice(1);
  const lesson = STOPS.find((stop) => stop.id === id);
  if (lesson) {
    showView("workspace");
    menu.value = id;
    scrollTo(0, 0);
    return openLesson(lesson);
  }
  const isReference = /^(reference|rules|fixture)/.test(id);
  if (!isReference && id !== "progress") {
    history.replaceState(null, "", `#${isHandedIn ? "progress" : lastLesson()}`);
    return followAddress();
  }
  openLesson();
  if (!isReference) void playOwnGame();
  else if (main.dataset.view !== "reference") playTeachingRules();
  showView(isReference ? "reference" : "progress");
  menu.value = isReference ? "reference" : "progress";
  document.getElementById(id)?.scrollIntoView();
}

function save(): void {
  notify(find("#storage-notice"), `Saved as ${saveAsHtml()}, in your downloads.`);
}

showProgress(menu);
nameField.value = read("name") ?? "";
followAddress();
checkAll().then(showReference).catch(reportError);

addEventListener("hashchange", () => {
  followAddress();
  void checkAll();
});
onWriteElsewhere(() => void checkAll());
menu.addEventListener("change", () => (location.hash = menu.value));
nameField.addEventListener("input", () =>
  showWhetherKept(write("name", nameField.value), "your name"),
);
find("#enlarge").addEventListener("click", () =>
  enlargeChart(find("#enlarge").ariaPressed !== "true"),
);
find("#save").addEventListener("click", save);
// The browser's own Save would keep the page, and lose the work.
addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  save();
});
