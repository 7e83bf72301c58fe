import type { Fixture } from "./fixture.ts";
import { MODERN_FIXTURES } from "./modern.ts";
import { TEACHING_FIXTURES } from "./teaching.ts";

/** The one list that the teaching page, both test runners and the acceptance report read. */
export const fixtures: readonly Fixture[] = [...TEACHING_FIXTURES, ...MODERN_FIXTURES];
