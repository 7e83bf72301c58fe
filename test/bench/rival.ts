// react-tetris, bundled as a site would ship it: minified, on React's production build.
import * as esbuild from "esbuild";

async function bundle(entry, format) {
  const options = {
    absWorkingDir: import.meta.dirname,
    bundle: true,
    minify: true,
    jsx: "automatic",
    write: false,
  };
  const { outputFiles } = await esbuild.build({
    ...options,
    entryPoints: [entry],
    format,
    define: { "process.env.NODE_ENV": '"production"' },
  });
  return outputFiles[0].text;
}

export const rivalScript = await bundle("rival-page.tsx", "iife");
export const rivalEngine = await import(
  `data:text/javascript,${encodeURIComponent(await bundle("react-tetris/lib/models/Game.js", "esm"))}`
);
