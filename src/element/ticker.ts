import type { Clock } from "../machine/clock.ts";
import type { Driver } from "../machine/driver.ts";

/** Moves game time on at regular steps, so that a clock on show counts between the game's events. */
export class Ticker {
  #alarm: { readonly driver: Driver; readonly clock: Clock; readonly cancel: () => void } | null =
    null;

  /** Call it after each change. `step` is in ms, or null if no clock is on show. */
  follow(driver: Driver, clock: Clock, step: number | null): void {
    const isWanted = driver.isRunning && step !== null;
    if (isWanted && this.#alarm?.driver === driver && this.#alarm.clock === clock) return;
    this.stop();
    if (!isWanted) return;
    const { now } = driver.snapshot.context;
    const wait = step - (now % step);
    const cancel = clock.after(wait, () => {
      this.#alarm = null;
      driver.passTimeTo(now + wait);
    });
    this.#alarm = { driver, clock, cancel };
  }

  stop(): void {
    this.#alarm?.cancel();
    this.#alarm = null;
  }
}
