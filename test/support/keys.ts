/** The key that does each action by default, as a browser's driver names it. */
export const ACTION_KEYS = {
  left: "ArrowLeft",
  right: "ArrowRight",
  down: "ArrowDown",
  rotateCw: "ArrowUp",
  rotateCcw: "z",
  hardDrop: "Space",
  hold: "c",
  pause: "p",
  resume: "p",
  close: "Escape",
};
