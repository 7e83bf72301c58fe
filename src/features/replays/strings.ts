export const STRINGS = {
  /** Status while a recording plays on the board. A noun. */
  replay: "Replay",
  /** Status while the board shows an earlier moment of the game. */
  past: "The past",
  /** Button on the end card: watch a replay of the finished game. */
  watch: "Watch",
  /** Button over self-play: start to play the game yourself. It isn't a video's "play". */
  play: "Play",
  /** Button that leaves a replay for the player's own game. */
  backToGame: "Back to Game",
  /** Button at a replay's end: start it again. */
  watchAgain: "Watch Again",
  /** Name of a replay's slider. */
  position: "Pieces played",
  /** Name of a replay's choice of speed. */
  speed: "Speed",
  /** Verdict of a replay that stops before its game is over. */
  replayEnded: "End of replay",
  /** Verdict of a replay whose game was won. It may be anyone's game. */
  goalReached: "Goal reached",
  /** Spoken: how to leave a replay that has no controls. */
  watchingHelp: "A game key goes back to your game.",
  /** Spoken: how to use a replay that has controls. Left and Right are keys. */
  controlsHelp: "Left and Right step by a piece. Esc goes back to your game.",
  /** Spoken: the place in a paused replay. */
  replayPlace: "Pieces played: {piece} of {pieces}.",
};

export type ReplayStrings = typeof STRINGS;
