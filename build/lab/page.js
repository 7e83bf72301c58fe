// The lab's page: it plays the chosen chart, or says why it can't.
import "falling-blocks";
import { toChartSvg } from "falling-blocks/inspector";
import { loadChart } from "./load-chart.js";

const game = document.querySelector("#game");
const chooser = document.querySelector("select");
const picture = document.querySelector("#picture");

function showError({ message }) {
  document.querySelector("#error").textContent = message;
}

function play({ machine, keys }) {
  document.querySelector("main").hidden = false;
  game.machine = machine;
  game.keys = keys;
  game.focus();
  picture.href = URL.createObjectURL(new Blob([toChartSvg(machine)], { type: "image/svg+xml" }));
  picture.hidden = false;
}

// The choice is in the address, so it outlasts the reload after each save.
const chosen = new URLSearchParams(location.search).get("chart");
for (const option of chooser.options) if (option.value === chosen) option.selected = true;

game.addEventListener("game-error", ({ detail }) => showError(detail));
loadChart(chooser.value).then(play).catch(showError);
