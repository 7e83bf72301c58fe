// What Share sends: a line with the result, and a link to the replay.
import type { Strings } from "../../element/config/strings.ts";
import { sentences } from "../../element/speech/phrases.ts";
import { FIGURE_TEXTS, isPuzzle, neededFigures, paceOf } from "../../element/view/figures.ts";
import type { CleanRecording } from "../../machine/recording.ts";
import type { Snapshot } from "../../machine/state.ts";
import { pack } from "../../shared/packing.ts";
import { roundTimes } from "./rounding.ts";
import { replayVerdict } from "./words.ts";

/** The longest message that some chat programs take, in characters. */
const LONGEST_MESSAGE = 2000;

/** Rounding at best halves a link, so it isn't worth the wait for one that is far too long. */
const LONGEST_TO_ROUND = 3 * LONGEST_MESSAGE;

export interface Message {
  readonly text: string;
  readonly url: string;
}

/** The message as one text, for the clipboard. */
export const wholeText = ({ text, url }: Message): string => `${text}\n${url}`;

/** Such as "Falling blocks. Goal reached. Lines 40/40. Time 1:23.45." */
export function resultText(snapshot: Snapshot, strings: Strings, lang: string): string {
  const { context } = snapshot;
  const figures = neededFigures(context.game)
    .filter((name) => name === "score" || name === "lines")
    .map((name) => `${strings[name]} ${FIGURE_TEXTS[name](context, lang)}`);
  const time = !isPuzzle(context.game) && `${strings.time} ${paceOf(context, lang).time}`;
  return sentences(strings.name, replayVerdict(snapshot, strings), ...figures, time);
}

/** The page's address may set attributes in its fragment. Those stay. */
function linkTo(page: URL, recording: CleanRecording): string {
  const others = page.hash.slice(1).split("&");
  const kept = others.filter((pair) => pair && !pair.startsWith("replay="));
  return new URL(`#${[...kept, `replay=${pack(recording)}`].join("&")}`, page).href;
}

/** The link has the exact recording if that fits a chat message, and else one with rounded times. */
export function messageFor(text: string, page: URL, recording: CleanRecording): Message {
  const exact = { text, url: linkTo(page, recording) };
  const { length } = wholeText(exact);
  if (length <= LONGEST_MESSAGE || length > LONGEST_TO_ROUND) return exact;
  return { text, url: linkTo(page, roundTimes(recording)) };
}
