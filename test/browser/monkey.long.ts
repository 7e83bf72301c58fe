// `npm run test:monkey`
import { runMonkey } from "./monkey.ts";

describe("a monkey, for 100,000 steps", () => {
  for (let seed = 1; seed <= 10; seed++)
    it(`finds no error with seed ${seed}`, () => runMonkey(seed, 10_000)).timeout(900_000);
});
