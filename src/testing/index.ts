// The entry `falling-blocks/testing`: a clock for tests, and the fixtures.
import type { Fixture } from "./fixture.ts";
import { MODERN_FIXTURES } from "./modern.ts";
import { TEACHING_FIXTURES } from "./teaching.ts";

/** The one list that the teaching page, both test runners and the acceptance report read. */
export const fixtures: readonly Fixture[] = [...TEACHING_FIXTURES, ...MODERN_FIXTURES];

export { type ManualClock, manualClock } from "./clock.ts";
export type { Facts } from "./facts.ts";
export type { Check, Fixture, Step, Verdict } from "./fixture.ts";
export { type FixtureResult, runFixture } from "./run-fixture.ts";
