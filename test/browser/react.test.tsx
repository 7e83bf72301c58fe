import { expect } from "chai";
import { StrictMode, useState } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { ATTRIBUTES } from "./samples.ts";
import { listen, press, stage, timerCount, until } from "./support.ts";

function Scoreboard() {
  const [lines, setLines] = useState(0);
  const onClear = ({ detail }) => setLines(detail.lines);
  return (
    <>
      <output>{lines}</output>
      <falling-blocks
        autofocus
        queue="ITO"
        board={["XXX....XXX"]}
        keys={{ hardDrop: "Enter" }}
        online-clear={onClear}
      />
    </>
  );
}

describe("in a React 19 app", () => {
  let container, root;
  const render = (content) => {
    flushSync(() => root.render(<StrictMode>{content}</StrictMode>));
    return container.querySelector("falling-blocks");
  };
  beforeEach(() => {
    container = stage();
    root = createRoot(container);
  });
  afterEach(() => root.unmount());

  it("takes props, tells the app of events, and plays on through renders", async () => {
    const starts = listen(container, "game-start");
    const game = render(<Scoreboard />);
    await press("Enter");
    await until(() => container.querySelector("output").value === "1");
    expect([game.state.lines, starts.length]).to.deep.equal([1, 1]);
    render(null);
    expect(timerCount()).to.equal(0);
  });

  for (const [spelling, given] of [
    ["property", "value"],
    ["attribute", "text"],
  ]) {
    it(`goes back to the defaults when every ${spelling} is set as a prop, and then removed`, () => {
      const errors = listen(container, "game-error");
      const props = Object.fromEntries(
        ATTRIBUTES.map((sample) => [sample[spelling], sample[given]]),
      );
      const game = render(
        <falling-blocks {...props} keys={{ left: "J" }} strings={{ left: "Links" }} />,
      );
      for (const { property, value } of ATTRIBUTES)
        expect(game[property], property).to.deep.equal(value);
      expect(game.state).to.include({ rules: "teaching", status: "paused" });

      expect(render(<falling-blocks />)).to.equal(game);
      for (const { property, absent } of ATTRIBUTES)
        expect(game[property], property).to.equal(absent);
      expect([game.state.status, game.keys.left, game.strings.left]).to.deep.equal([
        "falling",
        ["ArrowLeft", "A"],
        "Left",
      ]);
      expect([errors, game.getAttributeNames()]).to.deep.equal([[], []]);
    });
  }

  it("keeps each game when a list is reordered", () => {
    const list = (seeds) => seeds.map((seed) => <falling-blocks key={seed} seed={seed} />);
    const first = render(list([0, 1]));
    first.input("hardDrop");
    render(list([1, 0]));
    expect(container.lastChild.state).to.include({ seed: "0", occupancy: 4 });
  });
});
