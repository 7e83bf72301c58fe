import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import functional from "eslint-plugin-functional";
import ts from "typescript-eslint";

/** The driver: the only part of the machine that may keep changing state, or read a clock. */
const driver = [
  "clock",
  "core-driver",
  "playthrough",
  "playback",
  "timeline",
  "game-time",
  "step-cache",
  "own/logic",
  "own/sandbox",
].map((name) => `src/machine/${name}.ts`);

/** What an optional entry builds on. Of the element, it has only the public interface. */
const LAYERS = ["shared", "engine", "machine", "element/index.ts"];

/** A folder may import only from these other folders, and none of the `banned` packages. */
function importsOnly(folder, allowed, ...banned) {
  const message = `It may import only from: ${allowed.join(", ") || "its own folder"}.`;
  const rule = (files, up) => {
    const regex = `^${up}(?!(${allowed.join("|")})(/|$))`;
    const patterns = [{ regex, message }];
    return {
      files: [files],
      rules: { "no-restricted-imports": ["error", { paths: banned, patterns }] },
    };
  };
  return [rule(`src/${folder}/*.ts`, "\\.\\./"), rule(`src/${folder}/*/*.ts`, "\\.\\./\\.\\./")];
}

export default defineConfig(
  { ignores: ["dist", "build/lab", "**/node_modules"] },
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
  importsOnly("{machine,bot}", ["shared", "engine"]),
  importsOnly("fumen", ["shared", "engine", "bot"]),
  // The core imports no feature. Only the full entry does, to hand them to the element.
  importsOnly("element", ["shared", "engine", "machine"]),
  { files: ["src/element/index.ts"], rules: { "no-restricted-imports": "off" } },
  importsOnly("core", ["shared", "element"]),
  // A feature imports no other feature.
  {
    files: ["src/features/*/*.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              regex: "^\\.\\./(?!\\.\\./(shared|engine|machine|element)/)",
              message: "A feature may import only from: shared, engine, machine, element.",
            },
          ],
        },
      ],
    },
  },
  importsOnly("diagram", ["shared", "engine", "fumen"], "xstate"),
  importsOnly("{inspector,stately,testing}", LAYERS),
  importsOnly("coach", [...LAYERS, "bot", "fumen"]),
  importsOnly("settings", LAYERS),
  importsOnly("{standalone,cli}", [...LAYERS, "settings", "standalone", "diagram"]),
  {
    files: ["src/{inspector,stately,coach,settings,standalone}/**", "demo/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "MemberExpression[property.name='shadowRoot'][object.type!='ThisExpression']",
          message: "Another element's shadow root is private. Add what you need to its interface.",
        },
      ],
    },
  },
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
