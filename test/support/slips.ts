// Slips that a learner makes in the lessons' editor. Each replaces `right`, in a lesson's answer.
// The mistake is to be found `below` lines under the start of the slip.
const HISTORY = `history: { type: "history" },`;
const FALL = `{ guard: "isCurrent", actions: "fall" }`;

const slip = (lesson, right, wrong, underlined, says, below = 0) => ({
  lesson,
  right,
  wrong,
  underlined,
  says,
  below,
});
const inChart = (...rest) => slip("hidden", ...rest);
const inFixture = (...rest) => slip("write-a-test", ...rest);
const inRules = (...rest) => slip("rules-as-data", ...rest);
const newState = (lines, ...rest) =>
  inChart(HISTORY, [...lines, HISTORY].join("\n        "), ...rest);

export const SLIPS = [
  newState([`resting: { after: { 1000: "spawning" },`], "{", /never closed/),
  newState([`resting: { after: { 1000: "spawning" } } },`], "}", /one too many/),
  newState(["resting: {", `  after: { 1000: "spawning" },`], "{", /never closed/),
  newState(["resting: {", `  after: { 1000: "spawning",`, "},"], "{", /never closed/, 1),
  newState(["resting: {", `  after: { 1000: "spawning" } },`, "},"], "}", /one too many/, 1),
  newState([`resting: { after: { 1000: "spawning" } }`], "}", /comma/),
  newState([`resting: { after: 1000, target: "spawning" },`], "after: 1000", /must be an object/),
  newState([`resting: { afer: { 1000: "spawning" } },`], "afer", /"after"/),
  inChart(
    `"needsNoPause", target: "spawning" },\n          on: {\n            clear: { target: "spawning" },\n          },\n        },`,
    `"needsNoPause", target: "resting" },\n        },\n        restng: { after: { 1000: "spawning" } },`,
    "restng",
    /Nothing leads to "restng"/,
    2,
  ),
  inChart("history: {", "histroy: {", "histroy", /Nothing leads to "histroy"/),
  inChart(`target: "paused"`, `target: "pased"`, `target: "pased"`, /"paused"/),
  inChart(FALL, FALL.replace("isCurrent", "isCurent"), `guard: "isCurent"`, /"isCurrent"/),
  inChart(FALL, `{ actions: ["fall", "Steer"] }`, `"Steer"`, /"steer"/),
  inChart(FALL, `{ action: "fall" }`, `action: "fall"`, /"actions"/),
  inChart(FALL, "{ actions: fall }", "fall", /fall is not defined/),
  inChart(FALL, `{ actions: "fall }`, `"fall },`, /no closing quote/),
  inChart(FALL, "{ guard: ({ context }) => context.piece.row > 3 }", "row", /undefined/),
  inChart(FALL, "{ guard: async () => true }", "async () => true", /can't wait/),
  inChart(
    `initial: "playing",`,
    `initial: "playing", entry: "hello",`,
    `entry: "hello"`,
    /no action/,
  ),
  inChart(`initial: "playing",`, `initial: "playing", afer: {},`, "afer", /"after"/),
  inChart(FALL, "{ actions: () => setTimeout(() => {}, 5) }", "setTimeout", /use after/),
  inChart(FALL, `{ actions: () => alert("Hi") }`, "alert", /banner/),
  slip(
    "context",
    "counter: { always",
    "counter: { entry: assign({ banner: 3 }), always",
    "counter",
    /banner is 3/,
  ),
  inChart(`down: {`, `target: "spawning", down: {`, `target: "spawning"`, /inside the braces/),
  inChart(`down: {`, `always: "locking", down: {`, `always: "locking"`, /beside "on"/),
  inChart(`down: {`, `Down: {`, "Down", /"down". Mind the capitals/),
  inChart(FALL, "{ actions: “fall” }", "“", /straight quotes/),
  inChart(FALL, `{ actions = "fall" }`, "=", /colon/),
  inChart("{ chartSetup,", "{ chartSetup, assign,", "assign", /no export named assign/),
  inChart(`"falling-blocks/machine"`, `"machine"`, `"machine"`, /only from/),
  slip(
    "your-own-guard",
    `{ guard: "isHighUp", target: "frozen" }`,
    `"nowhere"`,
    "inPlay.falling.on.freeze",
    /no state "nowhere"/,
  ),
  inFixture(`"down",`, `"down", wait,`, "wait", /wait is not defined/),
  inFixture(`queue: "T"`, "queue: O", "O", /O is not defined/),
  inFixture(`"down",`, `"dwon",`, `"dwon"`, /steps\[1\] is "dwon"/),
  inFixture("title:", "titel:", `titel: "An O on the floor"`, /titel/),
  inFixture(`{ piece: "T" }`, `{ peice: "T" }`, `peice: "T"`, /peice/),
  inRules("kicks: true", "kicks: True", "True", /True is not defined/),
  inRules("kicks: true", `kicks: "true"`, `kicks: "true"`, /true or false/),
  inRules("kicks: true", "kick: true", "kick: true", /kicks/),
  inRules("[1000, 800, 600]", "100", "gravity: 100", /a list/),
];
