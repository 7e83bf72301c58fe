// Stepping through a replay again and again, while a button or a key is held.
import type { Core } from "../../element/feature.ts";
import { isOnNativeControl } from "../../element/input/targets.ts";
import { type CleanUp, listen } from "../../shared/dom.ts";
import { commandFor } from "../../shared/keys.ts";

/** How long a button is held before it repeats, and the time between repeats, in ms. */
const REPEAT_DELAY = 400;
const REPEAT_INTERVAL = 80;

const isStep = (command?: string): command is string => command === "left" || command === "right";

/** The core takes the first step, as for any button. This adds the rest. */
export function repeatWhileHeld(button: HTMLElement, command: string, core: Core): void {
  let stop: CleanUp | undefined;
  let hasRepeated = false;

  function repeat(): void {
    if (!button.isConnected) return;
    hasRepeated = true;
    core.screen?.press(command);
    stop = core.clock.after(REPEAT_INTERVAL, repeat);
  }

  listen(button, {
    pointerdown(event) {
      stop?.();
      hasRepeated = false;
      if (event.button === 0) stop = core.clock.after(REPEAT_DELAY, repeat);
    },
    pointerup: () => stop?.(),
    pointerout: () => stop?.(),
    // Lifting a finger makes a click, which would take one step too many.
    click(event) {
      if (hasRepeated && event.detail > 0) event.stopPropagation();
    },
  });
}

/**
 * Steps on the Left and Right presses that the core ignores: the system's key repeat, and presses
 * while the list of speeds has focus. Up and Down still change the speed there.
 */
export function stepByKeys(root: ShadowRoot, core: Core): CleanUp {
  function keydown(event: KeyboardEvent): void {
    const { screen, config, presence } = core;
    if (!screen?.info.hasControls || !presence.isVisible) return;
    const command = commandFor(config.keys, event);
    const isOnSpeeds = (event.target as Element).matches(".speed");
    const isLeftOut = isOnSpeeds || (event.repeat && !isOnNativeControl(event));
    if (!isStep(command) || !isLeftOut) return;
    event.preventDefault();
    event.stopPropagation();
    screen.press(command);
  }
  return listen(root, { keydown }, { capture: true });
}
