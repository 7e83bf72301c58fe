// The entry `falling-blocks/testing`: a clock for tests, and the fixtures.
export { type ManualClock, manualClock } from "./clock.ts";
export type { Facts } from "./facts.ts";
export type { Check, Fixture, Step, Verdict } from "./fixture.ts";
export { fixtures } from "./fixtures.ts";
export { type FixtureResult, runFixture } from "./run-fixture.ts";
