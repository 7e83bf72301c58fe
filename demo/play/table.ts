import type { FallingBlocks, Recording, RuleName } from "falling-blocks";
import { createGameElement } from "../site/attributes.ts";
import { recall, remember } from "../site/memory.ts";
import { bindSettings } from "../site/settings.ts";

/** Each rule set keeps two games: the player's own, and one that was opened from a file. So none takes another's place. */
export interface Slot {
  readonly rules: RuleName;
  readonly isOpened: boolean;
}

const nameOf = ({ rules, isOpened }: Slot): string => (isOpened ? `${rules} opened` : rules);

/** Shows one slot's game at a time, at first the one from the last visit. */
export class Table {
  slot: Slot;
  game!: FallingBlocks;
  readonly #place: HTMLElement;
  /** The games that were left during this visit, for when storage has had a fault. */
  readonly #left = new Map<string, Recording>();
  /** The rules of the game from a file, until the player goes back to their own. */
  #openedRules?: RuleName;
  #hasFault = false;
  #unbindSettings?: () => void;

  constructor(place: HTMLElement) {
    const last = recall("slot") ?? "";
    this.#place = place;
    place.addEventListener("game-error", () => (this.#hasFault = true));
    this.slot = {
      rules: last.startsWith("teaching") ? "teaching" : "modern",
      isOpened: last.endsWith("opened"),
    };
  }

  /** Shows a slot's game, or puts a recording in that slot. */
  show(slot: Slot, recording?: Recording): void {
    if (this.game) this.#leave();
    this.slot = slot;
    if (slot.isOpened) this.#openedRules = slot.rules;
    remember("slot", nameOf(slot));
    this.game = createGameElement({
      rules: slot.rules,
      "storage-key": slot.isOpened ? "demo-opened" : "demo",
    });
    this.#place.replaceChildren(this.game);
    this.#unbindSettings = bindSettings(this.game);
    const wanted = recording ?? (this.#hasFault ? this.#left.get(nameOf(slot)) : undefined);
    if (wanted) this.game.load(wanted);
  }

  /** Shows the game that was last played under these rules. */
  switchTo(rules: RuleName): void {
    this.show({ rules, isOpened: rules === this.#openedRules });
  }

  /** Puts the game from a file away, and shows the player's own. */
  goBackTo(rules: RuleName): void {
    this.#openedRules = undefined;
    this.switchTo(rules);
  }

  #leave(): void {
    this.game.pause();
    this.#unbindSettings!();
    if (this.game.state.result) this.#left.delete(nameOf(this.slot));
    else this.#left.set(nameOf(this.slot), this.game.recording);
  }
}
