// What the board tells a player about how to play.
import { gravityInterval, lockedCount } from "../../engine/game.ts";
import { canStep } from "../../engine/moves.ts";
import { isPaused, isPlaying } from "../../machine/state.ts";
import { format } from "../../shared/text.ts";
import type { Scene } from "../scene.ts";
import { keyOf } from "./buttons.ts";
import type { Lines, Pairs } from "./lines.ts";
import type { ViewContext } from "./layout.ts";

/** The keys that a newcomer needs. */
const FIRST_KEYS = ["left", "right", "rotateCw", "hardDrop", "hold"] as const;

/** Whether the player uses touch. Until they have pressed something, the device's type decides. */
export function usesTouch({ presence: { device } }: Scene): boolean {
  return device ? device === "touch" : matchMedia("(pointer: coarse)").matches;
}

/** A line such as "Press P to resume", if that key would work now. */
export function keyAdvice(text: string, name: "resume" | "reset", scene: Scene): string | false {
  const key = keyOf(name, scene.config);
  return key && scene.presence.hasFocus && !usesTouch(scene) && format(text, { key });
}

function firstKeys({ scene: { config }, layout }: ViewContext): Pairs {
  const names = FIRST_KEYS.filter((name) => layout.commands.includes(name) && keyOf(name, config));
  return names.map((name) => [keyOf(name, config), config.strings[name]]);
}

/** Whether the piece has landed, and will wait there because gravity is off. */
export function awaitsDrop({ own }: Scene): boolean {
  const { game } = own.context;
  return gravityInterval(game) === null && isPlaying(own) && !!game.active && !canStep(game, 1, 0);
}

/** How to place a landed piece: by the key for a hard drop, or else by its button. */
export function placeAdvice(scene: Scene): string {
  const { config } = scene;
  const key = (!usesTouch(scene) && keyOf("hardDrop", config)) || config.strings.hardDrop;
  return format(config.strings.placeHint, { key });
}

/** Invites someone who isn't playing, or says how to place a landed piece or to play without a pad. */
export function hintFor(context: ViewContext): Lines {
  const { scene, layout } = context;
  const { own, presence } = scene;
  const { strings } = scene.config;
  const isFirstPiece = lockedCount(own.context.game) === 0;
  const hasPad = layout.parts.includes("pad");
  const needsHelp = !hasPad && isFirstPiece && !isPaused(own);
  const isByTouch = usesTouch(scene);
  const canPlay = isByTouch ? presence.isPresent : presence.hasFocus;
  if (canPlay && awaitsDrop(scene))
    return { place: isByTouch && !hasPad ? strings.placeGestureHint : placeAdvice(scene) };
  if (!isByTouch) {
    if (!presence.hasFocus) return { invitation: strings.focusHint };
    return { help: needsHelp && firstKeys(context) };
  }
  // On a touch screen, focus isn't enough: the board takes gestures only after a tap.
  const invites = !presence.isPresent || isPaused(own);
  const hasHold = layout.commands.includes("hold");
  const gestures = strings.gesturesHint;
  const help = hasHold ? format(strings.holdGestureHint, { gestures }) : gestures;
  return {
    invitation: invites && strings.tapHint,
    [needsHelp ? "help" : "detail"]: (invites || needsHelp) && !isPaused(own) && help,
  };
}
