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
 * Every animation is made this many ms long, and holds its last keyframe for the extra time.
 * The game's next step usually cancels it before then. That is cheaper than letting it end by
 * itself, for which Chromium draws four more frames.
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
    // With reduced motion the animation is only a delay, so the element stays still until `onEnd`.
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
