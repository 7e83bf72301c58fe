/**
 * The oldest browsers that the game supports, by their names in MDN's browser-compat-data.
 * The build lowers syntax to them, and test/pages/floor.test.ts checks what it can't lower.
 */
export const FLOOR = {
  chrome: "111",
  firefox: "121",
  safari: "16.4",
  safari_ios: "16.4",
  samsunginternet_android: "22",
} as const;

/** The floor as esbuild names it. Samsung Internet has no name there: it is built on Chrome. */
export const TARGET = [
  `chrome${FLOOR.chrome}`,
  `firefox${FLOOR.firefox}`,
  `safari${FLOOR.safari}`,
  `ios${FLOOR.safari_ios}`,
];
