// Browser functions that the learner's code is refused. The text runs again after each edit and in
// each check, so its timers would pile up, and its dialogs would make typing impossible.

const NO_TIMER = "runs on real time, so a replay would differ. To wait, use after.";
const NO_DIALOG = "would stop the game and the editor. To show a text, assign it to banner.";

const REASONS = {
  setTimeout: NO_TIMER,
  setInterval: NO_TIMER,
  requestAnimationFrame: NO_TIMER,
  alert: NO_DIALOG,
  confirm: NO_DIALOG,
  prompt: NO_DIALOG,
};

const refusing = (message: string) => (): never => {
  throw new Error(message);
};

/** For each name, a function that throws the reason. */
export const REFUSED_GLOBALS = Object.fromEntries(
  Object.entries(REASONS).map(([name, reason]) => [name, refusing(`${name} ${reason}`)]),
);
