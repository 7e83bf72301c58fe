// Plays every seed. The student's text stands before this script, in the same file.
import { type Bot, defaultBot, play } from "falling-blocks/bot";
import { PIECES, type Report, SEEDS } from "./contest.ts";

/** The student's function, if the text has one. */
declare const bot: Bot | undefined;

function playAll(player: Bot): void {
  const report = (message: Report): void => postMessage(message);
  for (const seed of SEEDS) {
    let piece = 0;
    const reporting: Bot = (choices, state) => {
      report({ kind: "turn", seed, piece: ++piece });
      return player(choices, state);
    };
    report({ kind: "game", seed, recording: play(reporting, { seed, pieces: PIECES }) });
  }
}

addEventListener("message", ({ data: isDefault }: MessageEvent<boolean>) => {
  if (isDefault) playAll(defaultBot);
  else if (typeof bot === "function") playAll(bot);
  else throw new Error("There is no function named bot.");
});
