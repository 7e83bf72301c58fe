// The least page that shows react-tetris with a hold box, a queue and a score.
import { createRoot } from "react-dom/client";
import Game from "react-tetris";

const style = document.createElement("style");
const colours = [..."ijlostz"].map(
  (letter, index) => `.piece-${letter}{background:hsl(${50 * index} 60% 60%)}`,
);
style.textContent = `.game-block{padding:0;width:1.5em;height:1.5em;border:1px solid #ddd}.piece-preview{background:#eee}${colours.join("")}`;
document.head.append(style);

createRoot(document.querySelector("main")).render(
  <Game>
    {({ HeldPiece, Gameboard, PieceQueue, points, linesCleared }) => (
      <div style={{ display: "flex", alignItems: "start" }}>
        <HeldPiece />
        <Gameboard />
        <PieceQueue />
        <p>
          {points} points, {linesCleared} lines
        </p>
      </div>
    )}
  </Game>,
);
