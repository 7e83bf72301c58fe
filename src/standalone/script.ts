/**
 * The text of the standalone page's script. The page reads its own, which is how a copy can make a copy.
 * In every other bundle the build replaces this module with the text itself.
 */
export const pageScript: string = document.currentScript!.textContent!;
