// The package's public names. Changing one is a change for users: say so in the changelog.
import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { inRoot } from "../../build/paths.ts";

/** By each entry's folder in src/. */
const PUBLIC = {
  lazy: { values: "", types: "" },
  element: {
    values: "FallingBlocks",
    types:
      "Action Cell Clock Command FallingBlocksEventMap KeptGame Keys KeysInput Letter Outcome Recording RuleName Settings Setup State Status Strings WatchOptions",
  },
  core: {
    values: "FallingBlocks",
    types:
      "Action Cell Clock Command FallingBlocksEventMap Keys KeysInput Letter Outcome Recording RuleName Settings Setup State Status Strings",
  },
  engine: {
    values:
      "COLUMNS LETTERS Refusal VISIBLE_ROWS addScore createGame describe fall hardDrop hold lastLock lock random rotate setBoard shift softDrop spawn",
    types:
      "Cell CleanSetup Description Game Letter LockDescription Piece Pose Result RuleName Setup Turn",
  },
  machine: {
    values:
      "ACTIONS Driver MAX_BYTES MachineError actionsOf chartSetup checkMachine cleanRecording initialContext machine run stateOf",
    types:
      "Action Checkpoint CleanRecording Clock CloseReason Context DriverOptions Fault GameActor GameEvent GameMachine Input Outcome Recording RunOptions Snapshot State Status TimerEvent",
  },
  inspector: { values: "FallingBlocksInspector toChartSvg", types: "" },
  stately: { values: "connectToStately", types: "StatelyOptions" },
  standalone: {
    values:
      "asStrictJson download leaveReplayOnBack mountSettings packRecording returnFocus saveAsHtml toStandaloneHtml unpackRecording",
    types: "Attributes",
  },
  fumen: { values: "countPages fromFumen puzzleFromFumen toFumen", types: "Position" },
  diagram: { values: "FallingBlocksDiagram toSvg", types: "" },
  bot: {
    values: "chances chancesInSteps defaultBot gameOf placements play solve",
    types: "Bot BotRecording BotState Chances Choice Move Placement Solution SolveOptions",
  },
  coach: { values: "FallingBlocksAutoplay FallingBlocksCoach", types: "" },
  settings: { values: "FallingBlocksSettings", types: "" },
  testing: {
    values: "fixtures manualClock runFixture",
    types: "Check Facts Fixture FixtureResult ManualClock Step Verdict",
  },
};

/** The docs that are about working on the project, not about using it. */
const FOR_CONTRIBUTORS = ["architecture.md", "testing.md", "performance.md"];

const docsAsCode = readdirSync(inRoot("docs"))
  .filter((file) => file.endsWith(".md") && !FOR_CONTRIBUTORS.includes(file))
  .flatMap((file) => readFileSync(inRoot("docs", file), "utf8").match(/```.*?```|`[^`]+`/gs) ?? [])
  .join(" ");

/** The values and the types that an entry exports, each as a sorted list in one text. */
function exportsOf(folder) {
  const source = readFileSync(inRoot("src", folder, "index.ts"), "utf8");
  const { statements } = ts.createSourceFile("index.ts", source, ts.ScriptTarget.Latest);
  const all = statements.flatMap((node) => {
    if (ts.isExportDeclaration(node)) {
      // `export *` would let names out unseen, and fails here for having no list.
      return node.exportClause.elements.map(({ name, isTypeOnly }) => ({
        name: name.text,
        isType: node.isTypeOnly || isTypeOnly,
      }));
    }
    if (!node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword)) return [];
    const isType = ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
    const declarations = node.declarationList?.declarations ?? [node];
    return declarations.map(({ name }) => ({ name: name.text, isType }));
  });
  const names = (areTypes) =>
    all
      .filter(({ isType }) => isType === areTypes)
      .map(({ name }) => name)
      .sort()
      .join(" ");
  return { values: names(false), types: names(true) };
}

test("every entry that has code is listed here", () => {
  const { exports } = JSON.parse(readFileSync(inRoot("package.json"), "utf8"));
  const folders = Object.values(exports).flatMap(
    ({ types }) => types?.match(/\w+(?=\/index)/) ?? [],
  );
  expect(folders.sort()).toEqual(Object.keys(PUBLIC).sort());
});

describe.each(Object.entries(PUBLIC))("the entry %s", (folder, pinned) => {
  test("exports these names and no others", () => expect(exportsOf(folder)).toEqual(pinned));

  test("has each of them in the docs", () => {
    const names = Object.values(exportsOf(folder)).join(" ").match(/\w+/g) ?? [];
    expect(names.filter((name) => !new RegExp(`\\b${name}\\b`).test(docsAsCode))).toEqual([]);
  });
});
