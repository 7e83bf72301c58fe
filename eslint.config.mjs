import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import functional from "eslint-plugin-functional";
import ts from "typescript-eslint";

/** The driver: the only part of the machine that may keep changing state, or read a clock. */
const driver = ["clock", "driver", "replay", "run", "playback", "recorder"].map(
  (name) => `src/machine/${name}.ts`,
);

/** Every folder of src/ that other folders build on, from the bottom up. */
const LAYERS = ["shared", "engine", "machine", "element"];

/** A folder may import only from these other folders, and none of the `banned` packages. */
function importsOnly(folder, allowed, ...banned) {
  const message = `It may import only from: ${allowed.join(", ") || "its own folder"}.`;
  const rule = (files, up) => {
    const regex = `^${up}(?!(${allowed.join("|")})/)`;
    const patterns = [{ regex, message }];
    return {
      files: [files],
      rules: { "no-restricted-imports": ["error", { paths: banned, patterns }] },
    };
  };
  return [rule(`src/${folder}/*.ts`, "\\.\\./"), rule(`src/${folder}/*/*.ts`, "\\.\\./\\.\\./")];
}

export default defineConfig(
  { ignores: ["dist", "**/node_modules"] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ["*.mjs"],
    languageOptions: { globals: { console: "readonly", process: "readonly" } },
  },
  {
    files: ["test/**"],
    // Chai's assertions, such as `expect(value).to.be.null`, are bare expressions.
    rules: { "@typescript-eslint/no-unused-expressions": "off" },
  },
  {
    files: ["src/**/*.ts", "demo/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: ["src/frameworks/**"],
    // A framework learns of new elements through an interface that only extends another.
    rules: { "@typescript-eslint/no-empty-object-type": "off" },
  },
  importsOnly("shared", [], "xstate"),
  importsOnly("engine", ["shared"], "xstate"),
  importsOnly("{machine,bot,fumen}", ["shared", "engine"]),
  importsOnly("element", ["shared", "engine", "machine"]),
  importsOnly("diagram", ["shared", "engine", "fumen"], "xstate"),
  importsOnly("{inspector,stately,testing}", LAYERS),
  importsOnly("coach", [...LAYERS, "bot"]),
  importsOnly("settings", LAYERS),
  importsOnly("{standalone,cli}", [...LAYERS, "settings", "standalone", "diagram"]),
  {
    files: ["src/engine/**", "src/machine/**"],
    ignores: driver,
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { functional },
    rules: {
      "functional/no-let": "error",
      "functional/no-loop-statements": "error",
      "functional/immutable-data": "error",
      "functional/prefer-readonly-type": "error",
      "no-param-reassign": "error",
      "no-restricted-globals": [
        "error",
        "Date",
        "performance",
        "setTimeout",
        "setInterval",
        "crypto",
        "document",
        "window",
      ],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
