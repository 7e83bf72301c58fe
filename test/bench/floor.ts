// The least that a browser can do for a game: no rules, one box that moves, and a number.

function floorPage() {
  const well = document.querySelector("main");
  const add = (css) => {
    const element = well.appendChild(document.createElement("div"));
    element.style.cssText = `position:absolute;width:30px;height:30px;contain:strict;${css}`;
    return element;
  };
  const box = add("background:teal;will-change:transform");
  const score = add("left:320px;width:90px");
  let [x, y, cells] = [0, 0, 0];
  const move = () => (box.style.transform = `translate(${30 * (x % 10)}px,${30 * (y % 20)}px)`);
  setInterval(() => move(y++), 1000);
  addEventListener("keydown", ({ key }) => {
    move(x++);
    if (key !== " ") return;
    for (const end = cells + 4; cells < end; cells++)
      add(`background:tan;left:${30 * (cells % 10)}px;top:${570 - 30 * Math.floor(cells / 10)}px`);
    score.textContent = cells;
  });
}

// The transpiler may wrap a named function in a call of `__name`.
export const floorScript = `const __name = (named) => named; (${floorPage})()`;
