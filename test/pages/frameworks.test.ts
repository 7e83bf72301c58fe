// The Vue and Svelte recipes of docs/recipes.md, through each framework's compiler and type checker.
import { copyFileSync, readFileSync } from "node:fs";
import * as esbuild from "esbuild";
import { compile } from "svelte/compiler";
import { beforeAll, describe, expect, test } from "vitest";
import { compileScript, parse } from "vue/compiler-sfc";
import { inRoot } from "../../build/paths.ts";
import { lend, runTool, snippets } from "../support/consumer.ts";
import { useBrowser } from "../support/pages.ts";
import { expectText, playKeys, reaches } from "../support/site.ts";
import { read, useFolder } from "../support/standalone.ts";

const open = useBrowser();

/** A project with the recipe's component, and one that uses every element rightly and wrongly. */
function useProject(framework, component) {
  const folder = useFolder();
  beforeAll(() => {
    lend(folder.path(), "falling-blocks", framework, "typescript");
    folder.write(`Sprint.${framework}`, component);
    copyFileSync(inRoot(`test/consumer/Typed.${framework}`), folder.path(`Typed.${framework}`));
    const compilerOptions = {
      module: "ESNext",
      moduleResolution: "Bundler",
      target: "ES2022",
      strict: true,
      skipLibCheck: true,
      noEmit: true,
      types: [],
    };
    const config = { compilerOptions, include: [`*.${framework}`] };
    folder.write(
      "tsconfig.json",
      JSON.stringify({ ...config, vueCompilerOptions: { strictTemplates: true } }),
    );
  });
  return folder;
}

/** Mounts the compiled component and plays. The render that shows the score must not restart the game. */
async function expectToFollowTheScore(folder, compiled, mount) {
  folder.write("sprint.ts", compiled);
  await esbuild.build({
    stdin: { contents: `import Sprint from "./sprint.ts"; ${mount}`, resolveDir: folder.path() },
    bundle: true,
    logLevel: "error",
    outfile: folder.path("app.js"),
  });
  folder.write("page.html", '<!doctype html><main></main><script src="app.js"></script>');
  const page = await open(folder.url("page.html"));
  await reaches(page, "falling");
  await page.click("falling-blocks >>> [part~=board]");
  await playKeys(page, ["hardDrop"]);
  await expectText(page, "main > p", /^Score: [1-9]/);
  expect((await read(page, "state")).occupancy).toBe(4);
  expect((await read(page, "recording")).setup).toMatchObject({ goal: "lines:40", clearDelay: 0 });
}

describe("Vue 3", () => {
  const [viteConfig, component] = snippets("Vue 3");
  const folder = useProject("vue", component);

  test("a prop that is undefined leaves its default", async () => {
    const contents = `import "falling-blocks"; import { h, render } from "vue";
      for (const value of [50, undefined]) render(h("falling-blocks", { clearDelay: value, das: value }), document.body);`;
    const stdin = { contents, resolveDir: folder.path() };
    await esbuild.build({
      stdin,
      bundle: true,
      logLevel: "error",
      outfile: folder.path("props.js"),
    });
    folder.write("props.html", '<!doctype html><body><script src="props.js"></script>');
    const page = await open(folder.url("props.html"));
    expect([await read(page, "clearDelay"), await read(page, "das")]).toEqual([200, 167]);
  });

  test("the recipe plays", async () => {
    // Vite's plug-in hands its `template` options to this compiler, so a stand-in only returns them.
    const standIn = viteConfig.replace(/^import vue .*/m, "const vue = (options) => options;");
    const { plugins } = (await import(`data:text/javascript,${encodeURIComponent(standIn)}`))
      .default;
    const templateOptions = plugins[0].template;
    const { descriptor } = parse(component, {
      templateParseOptions: templateOptions.compilerOptions,
    });
    const { content } = compileScript(descriptor, {
      id: "sprint",
      inlineTemplate: true,
      templateOptions,
    });
    const mount =
      'import { createApp } from "vue"; createApp(Sprint, { lines: 40 }).mount("main");';
    await expectToFollowTheScore(folder, content, mount);
  });

  test("vue-tsc accepts what is right, and finds what is wrong", async () => {
    expect(await runTool(folder.path(), "vue-tsc/bin/vue-tsc.js")).toBe("");
  });
});

describe("Svelte 5", () => {
  const [component] = snippets("Svelte 5");
  const folder = useProject("svelte", component);

  test("the recipe plays", async () => {
    const mount = `import { mount } from "svelte";
      mount(Sprint, { target: document.querySelector("main"), props: { lines: 40 } });`;
    await expectToFollowTheScore(folder, compile(component, {}).js.code, mount);
  });

  test("svelte-check accepts what is right, and finds what is wrong", async () => {
    const args = ["--output", "machine", "--tsconfig", "tsconfig.json"];
    const printed = await runTool(folder.path(), "svelte-check/bin/svelte-check", ...args).catch(
      ({ message }) => message,
    );
    const found = [...printed.matchAll(/(?:ERROR|WARNING) "(.+?)" (\d+)/g)].map(
      ([, file, line]) => `${file}:${line}`,
    );
    const wrong = readFileSync(folder.path("Typed.svelte"), "utf8")
      .split("\n")
      .flatMap((line, index) =>
        line.endsWith("<!-- wrong -->") ? `Typed.svelte:${index + 1}` : [],
      );
    expect(found, printed).toEqual(wrong);
  });
});
