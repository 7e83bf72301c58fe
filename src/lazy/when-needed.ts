import placeholder from "./placeholder.css";

/** How far outside the viewport a game counts as near. The script then arrives before the reader. */
const NEAR = "600px";

/** A settings panel or an inspector may be far from its game, and can do nothing without it. */
const NEEDS_GAME = "falling-blocks,falling-blocks-settings,falling-blocks-inspector";

/**
 * Holds the place of each game in the document, and calls `load` when the first one comes near the
 * viewport or is shown. If that fails, the next game to come near tries again.
 */
export function loadWhenNeeded(load: () => Promise<unknown>): void {
  // A server has no observers, and neither has jsdom. There is no viewport to come near.
  if (!globalThis.IntersectionObserver) return;

  // A constructed sheet is allowed by a strict content security policy, unlike a <style>.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(placeholder);
  document.adoptedStyleSheets.push(sheet);

  let loading: Promise<unknown> | undefined;
  function start(): void {
    loading ??= load().catch((error: unknown) => {
      loading = undefined;
      // Without the placeholder, each game shows its children.
      sheet.disabled = true;
      throw error;
    });
  }

  const nearness = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && start(),
    { rootMargin: NEAR },
  );

  // Games may come later, from the parser or from a script. Observing one twice does no harm.
  function observeGames(): void {
    for (const game of document.querySelectorAll(NEEDS_GAME)) nearness.observe(game);
  }
  const additions = new MutationObserver(observeGames);
  additions.observe(document, { childList: true, subtree: true });
  observeGames();

  void customElements.whenDefined("falling-blocks").then(() => {
    nearness.disconnect();
    additions.disconnect();
  });
}
