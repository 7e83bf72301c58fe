// Runs in a worker, so that a long search never holds up the page.
import { chances, solve } from "falling-blocks/bot";
import { createGame, Refusal } from "falling-blocks/engine";
import { attempt } from "./draft.ts";

addEventListener("message", ({ data: { setup, isRandom } }) => {
  const answer = attempt(() => (isRandom ? chances(setup) : solve(createGame(setup))));
  // `chances` refuses a puzzle whose search passes its limit.
  postMessage(answer instanceof Refusal ? { result: "unknown" } : answer);
  close();
});
