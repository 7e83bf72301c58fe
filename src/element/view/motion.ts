// Plays the effects' animations. They change only transform and opacity, so a browser runs them
// off the main thread.

let motionQuery: MediaQueryList | undefined;

/** Whether to show effects. They are off for a player who has asked for reduced motion. */
export function allowsMotion(): boolean {
  motionQuery ??= matchMedia("(prefers-reduced-motion: no-preference)");
  return motionQuery.matches;
}

/** Keyframes whose offsets are all given, from 0 to 1. */
export type Keyframes = readonly (Keyframe & { offset: number })[];

/**
 * An animation holds its last keyframe until this many ms have passed, and is usually cancelled
 * before then, by a step of the game. One that ends by itself costs Chromium four more frames.
 */
const LIFETIME = 2000;

interface Playing {
  readonly animation: Animation;
  readonly duration: number;
  readonly end: () => void;
}

/** A group of animations that can be stopped together. */
export class Animations {
  readonly #playing = new Set<Playing>();

  /** Plays the keyframes in `duration` ms. `onEnd` is called however the animation ends. */
  play(element: Element, keyframes: Keyframes, duration: number, onEnd?: () => void): void {
    const share = Math.min(duration / LIFETIME, 1);
    const held = [
      ...keyframes.map((keyframe) => ({ ...keyframe, offset: keyframe.offset * share })),
      { ...keyframes.at(-1), offset: 1 },
    ];
    // With reduced motion it is all delay, so the element stands still until it ends.
    const animation = element.animate(held, allowsMotion() ? LIFETIME : { delay: LIFETIME });
    const end = (): void => {
      animation.cancel();
      this.#playing.delete(playing);
      onEnd?.();
    };
    const playing = { animation, duration, end };
    animation.onfinish = end;
    this.#playing.add(playing);
  }

  stopAll(): void {
    for (const { end } of this.#playing) end();
  }

  /** Stops those that have reached their last keyframe. */
  stopPlayed(): void {
    for (const { animation, duration, end } of this.#playing)
      if (Number(animation.currentTime) >= duration) end();
  }
}
