import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import functional from "eslint-plugin-functional";
import ts from "typescript-eslint";

/** The driver: the only part of the machine that may keep changing state, or read a clock. */
const driver = ["clock", "driver", "replay", "run", "tape"].map((name) => `src/machine/${name}.ts`);

/** A folder may reach only these others, and only through their index. */
function importsOnly(folder, allowed, ...banned) {
  const regex = `^\\.\\./(?!(${allowed.join("|")})/index\\.ts$)`;
  const patterns = [{ regex, message: `It may import only the index of: ${allowed.join(", ") || "nothing"}.` }];
  return { files: [`src/${folder}/*.ts`], rules: { "no-restricted-imports": ["error", { paths: banned, patterns }] } };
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
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  importsOnly("engine", [], "xstate"),
  importsOnly("machine", ["engine"]),
  importsOnly("element", ["engine", "machine"]),
  importsOnly("{inspector,stately,standalone,fumen,cli}", ["engine", "machine", "element", "standalone"]),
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
      "no-restricted-globals": ["error", "Date", "performance", "setTimeout", "setInterval", "crypto", "document", "window"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
