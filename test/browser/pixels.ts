// Reads what the browser has really painted.
import { executeServerCommand } from "@web/test-runner-commands";

export { contrast, luminance } from "../support/contrast.ts";

/** Takes a screenshot. Returns a function from a point of the viewport, in CSS px, to its [red, green, blue]. */
export async function screenshot() {
  const png = await executeServerCommand("screenshot");
  const bitmap = await createImageBitmap(
    new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]),
  );
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
  canvas.drawImage(bitmap, 0, 0);
  const { data, width } = canvas.getImageData(0, 0, bitmap.width, bitmap.height);
  return (x, y) => {
    const start = 4 * (Math.floor(y * devicePixelRatio) * width + Math.floor(x * devicePixelRatio));
    return [...data.subarray(start, start + 3)];
  };
}

/** The colour of each device pixel along a level line. */
export function along(colourAt, from, to, y) {
  const length = Math.round((to - from) * devicePixelRatio);
  return Array.from({ length }, (_, step) => colourAt(from + (step + 0.5) / devicePixelRatio, y));
}
