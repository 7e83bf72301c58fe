import { runMonkey } from "./monkey.ts";

describe("a monkey", () => {
  it("finds no error in 2,000 steps, and the recording agrees with the state after each", () =>
    runMonkey("quick", 2000)).timeout(180_000);
});
