import type { TimeTravel } from "./time-travel.ts";

/** A piece of the time travel controls: its element, and what updates it. */
export interface Control {
  readonly root: HTMLElement;
  draw(travel: TimeTravel): void;
}
