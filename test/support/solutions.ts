// A winning recording for each of the demo's puzzles. Each goes the way that the puzzle's hint describes.
const SOLUTIONS = {
  "first-line": "right*3 hardDrop",
  "upside-down": "rotateCw*2 left*2 hardDrop",
  "odd-one-out": "right*3 hardDrop hold rotateCw*2 right*2 hardDrop",
  "under-the-ledge": "right down*18 left*2 hardDrop right*2 hardDrop",
  "four-rows":
    "rotateCw*2 left*2 hardDrop hold left*3 hardDrop rotateCw*2 hardDrop rotateCw right*4 hardDrop",
  "turn-of-the-key": "rotateCw right*2 down*17 rotateCw hardDrop",
  "raise-the-roof": "hold left*3 hardDrop rotateCw left down*17 rotateCw hardDrop",
  "side-door": "rotateCw left*2 down*16 rotateCw hardDrop",
  letterbox: "rotateCw right*2 down*16 rotateCcw hardDrop",
  corkscrew: "right down*15 right rotateCcw hardDrop",
  "spin-and-four":
    "hold rotateCcw left*2 down*14 rotateCcw hardDrop left*3 hardDrop rotateCcw left*4 hardDrop",
  "falling-roof":
    "right*3 hardDrop rotateCw down*15 rotateCw hardDrop rotateCcw right*2 down*17 rotateCcw hardDrop",
  "clean-sweep":
    "right rotateCw hardDrop hardDrop right*3 rotateCw*2 hardDrop rotateCcw down*16 rotateCcw hardDrop left rotateCw*2 hardDrop",
};

/** The actions that solve a puzzle. */
export function actionsFor({ id }) {
  return SOLUTIONS[id].split(" ").flatMap((word) => {
    const [action, times = 1] = word.split("*");
    return Array(Number(times)).fill(action);
  });
}

/** The same as a recording, slow enough that no action falls into a clearing pause. */
export function recordingFor(puzzle) {
  return {
    version: 1,
    setup: puzzle.setup,
    inputs: actionsFor(puzzle).map((action, index) => [250 * index, action]),
  };
}
