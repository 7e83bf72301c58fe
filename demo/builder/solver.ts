// Runs in a worker, so that a long search never holds up the page.
import { solve } from "falling-blocks/bot";
import { createGame, type Setup } from "falling-blocks/engine";

addEventListener("message", ({ data }: MessageEvent<Setup>) => {
  postMessage(solve(createGame(data)).result);
  close();
});
