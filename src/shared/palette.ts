// The default colours. They are data, not CSS, because a picture made in Node needs them too.

/** The dark field that blocks lie on. */
export const WELL_COLOUR = "#14161e";

/** By the letter that a board has for the block. */
export const BLOCK_COLOURS: Readonly<Record<string, string>> = {
  I: "#f58a70",
  O: "#7fbaf5",
  T: "#b9d863",
  S: "#c3a3f7",
  Z: "#f5c35c",
  J: "#f797c4",
  L: "#58d3bd",
  X: "#a3a9b8",
};

/** Rules that set `--well`, and `--colour` for each block's class, to the page's choice or ours. */
export const PALETTE_CSS = [
  `.container{--well:var(--falling-blocks-well,${WELL_COLOUR})}`,
  ...Object.entries(BLOCK_COLOURS).map(
    ([block, colour]) =>
      `.${block}{--colour:var(--falling-blocks-${block.toLowerCase()},${colour})}`,
  ),
].join("");
