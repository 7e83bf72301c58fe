/** Every text that the coach shows or says. A name in braces stands for a value. */
export const ENGLISH = {
  "coach.name": "Coach",
  "coach.hint": "Hint",
  "coach.showSolution": "Show Solution",
  "coach.thinking": "Thinking…",
  "coach.place": "Aim for the outline: {place}",
  "coach.holdFirst": "Press Hold first. Then aim for the outline: {place}",
  "coach.moves": "A straight drop won't get there. From here: {moves}.",
  "coach.repeated": "{move}\u00a0×{count}",
  "coach.lost": "This can no longer be won from here.",
  "coach.noSolution": "This puzzle has no solution.",
  "coach.unknown": "No way to win was found, though there may be one.",
  "coach.won": "You have already won.",
  "coach.over": "This game is over.",
  "coach.showing": "This is one solution, from the start. Click the board to go back to your game.",
};

export type CoachStrings = Readonly<Record<keyof typeof ENGLISH, string>>;
