// A player who has the keys and the announcements, and nothing else.
import { expect } from "chai";
import { clock, play, liveText, press, spoken } from "./support.ts";

/** What any player knows of the shapes: how far above a piece's lowest cell each of its columns begins. */
const UNDERSIDES = {
  I: { flat: "0000", upright: "0" },
  O: { up: "00" },
  T: { up: "000", right: "01", down: "101", left: "10" },
  S: { up: "001", right: "10" },
  Z: { up: "100", right: "01" },
  J: { up: "000", right: "02", down: "110", left: "00" },
  L: { up: "000", right: "00", down: "011", left: "20" },
};

/** The place that leaves the fewest holes, and then lies lowest, flattest and furthest left. */
function choose(type, heights) {
  const places = Object.entries(UNDERSIDES[type]).flatMap(([facing, underside]) =>
    heights.slice(underside.length - 1).map((_, start) => {
      const rests = [...underside].map((lift, index) => heights[start + index] - lift);
      const height = Math.max(...rests);
      const holes = rests.reduce((sum, rest) => sum + height - rest, 0);
      return {
        facing,
        column: start + 1,
        height,
        cost: 10 * holes + 2 * height - underside.length,
      };
    }),
  );
  return places.reduce((best, place) => (place.cost < best.cost ? place : best));
}

/** Places the piece that was just announced. `hear` presses a key and returns what is said. */
async function placePiece(announced, hear) {
  const { facing, column, height } = choose(
    announced[0],
    (await hear("b")).match(/\d+/g).map(Number),
  );
  let said = announced;
  while (!said.includes(` ${facing}.`)) said = await hear("x");
  const firstColumn = () => Number(said.match(/Columns? (\d+)/)[1]);
  while (firstColumn() !== column) said = await hear(firstColumn() > column ? "a" : "d");
  expect(said).to.include(`lands at height ${height}.`);
  return hear("Space");
}

describe("a player who only listens", () => {
  for (const seed of ["one", "two"]) {
    it(`clears a line from an empty board with gravity off (seed ${seed})`, async () => {
      const game = play(`gravity="off" seed="${seed}"`);
      const hear = async (key) => (await press(key), clock.tick(400), liveText(game));
      let said = spoken(game);
      for (let pieces = 0; pieces < 15 && !said.startsWith("Lines cleared"); pieces++)
        said = await placePiece(said, hear);
      expect(game.state.lines).to.be.above(0);
    });
  }
});
