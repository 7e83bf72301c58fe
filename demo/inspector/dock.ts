// A game that has scrolled out of view stops, and its chart then says only "hidden". So while the
// inspector is being read, the game follows as a small board.
import type { FallingBlocks } from "falling-blocks";

/** How much of its place may scroll off the top before the game follows. Half would stop it. */
const SHARE_AWAY = 0.25;
/** How much of the inspector, or of the tools after it, must be on the screen, in px. */
const LEAST_IN_VIEW = 120;

/** The game's parent is its place on the page, and keeps its height meanwhile. */
export function dockBeside(inspector: Element, game: FallingBlocks): void {
  const place = game.parentElement!;
  /** Whether the last thing that the reader did was to press Tab. */
  let isTabbing = false;

  function update(): void {
    const { top, bottom, height } = place.getBoundingClientRect();
    const isAway = top < -SHARE_AWAY * height;
    const isBelow = inspector.getBoundingClientRect().top >= bottom;
    const isRead = inspector.parentElement!.getBoundingClientRect().bottom > LEAST_IN_VIEW;
    // The small board has no buttons, so docking would take the focus from the one that Tab reached.
    const needsButtons = isTabbing && game.matches(":focus-within:not(.docked)");
    const isDocked = isAway && isBelow && isRead && !needsButtons;
    // The board shrinks with what is left of its place, so that leaves no gap.
    if (isDocked) game.style.setProperty("--room", `${bottom}px`);
    if (isDocked === game.classList.contains("docked")) return;
    place.style.height = isDocked ? `${height}px` : "";
    game.classList.toggle("docked", isDocked);
    if (isDocked) game.setAttribute("show", "board");
    else game.removeAttribute("show");
  }

  /** Whoever plays on from the past needs the whole game, with its buttons. */
  function undockToPlay(): void {
    if (game.matches(".docked:focus-within") && game.state.status !== "paused")
      place.scrollIntoView({ behavior: "instant" });
  }

  game.addEventListener("game-start", ({ detail }) => {
    if (detail.reason === "load") queueMicrotask(undockToPlay);
  });
  addEventListener("keydown", ({ key }) => (isTabbing = key === "Tab"), true);
  for (const type of ["pointerdown", "wheel"])
    addEventListener(type, () => (isTabbing = false), true);
  addEventListener("scroll", update, { passive: true });
  addEventListener("resize", update);
}
