import { type CleanUp, listen } from "../../shared/dom.ts";
import type { Controls } from "./controls.ts";
import { fieldOf } from "./targets.ts";

/** The keys that move through a list or along a slider. */
export const FIELD_KEY = /^(Arrow|Page|Home$|End$)/;

/** A field's change this soon after such a key, in ms, is that key's doing. */
const SAME_STROKE = 100;

/** The list of games, and a replay's slider and speed. */
export function bindFields(frame: HTMLElement, controls: Controls): CleanUp {
  let browsedAt = -Infinity;

  return listen(frame, {
    keydown(event) {
      const field = fieldOf(event);
      if (field?.name !== "games") return;
      // A closed list changes at each arrow. That is only looking, and Enter chooses.
      if (FIELD_KEY.test(event.key)) browsedAt = event.timeStamp;
      if (event.key !== "Enter" || !field.value) return;
      event.preventDefault();
      controls.choose(field.name, field.value);
    },
    input(event) {
      const { name, value } = fieldOf(event)!;
      event.stopPropagation();
      if (event.timeStamp - browsedAt > SAME_STROKE) controls.choose(name, value);
    },
  });
}
