import { runMonkey } from "./monkey.ts";

describe("a monkey", () => {
  it("finds no error in 3,000 steps, and the recording agrees with the state after each", () =>
    runMonkey(8, 3000)).timeout(180_000);
});
