/** The texts of replays and of sharing. */
export const STRINGS = {
  /** Status while a recording plays on the board. A noun. */
  replay: "Replay",
  /** Status while the board shows an earlier moment of the game. */
  past: "The past",
  /** Button that plays a game's replay, on the end card and in the list. The viewer may be new to it. */
  watch: "Watch",
  /** Button over self-play: start to play the game yourself. It isn't a video's "play". */
  play: "Play",
  /** Button that leaves a replay for the player's own game. */
  backToGame: "Back to Game",
  /** Button at a replay's end: start it again. */
  watchAgain: "Watch Again",
  /** Button on someone else's replay: start a game of one's own with the same pieces. */
  playSamePieces: "Play These Pieces",
  /** Button that steps a replay back by one piece. */
  previousPiece: "Previous Piece",
  /** Button that steps a replay forward by one piece. */
  nextPiece: "Next Piece",
  /** Beside a replay's slider: {piece} pieces have been played, out of {pieces}. Keep it short. */
  progress: "{piece} of {pieces}",
  /** Button on the end card: send the result and a link to the replay to someone. */
  share: "Share",
  /** The Share button, once the result and the link are on the clipboard. Keep it short. */
  copied: "Copied",
  /** Beside a field with the link, where the browser allows neither sharing nor copying. */
  copyByHand: "Copy the link from this field.",
  /** On the end card, when Share fails: the game has rules of its own, or the page's address is bad. */
  notShared: "A link can't replay this game.",
  /** What a screen reader calls a replay's slider. */
  position: "Pieces played",
  /** What a screen reader calls a replay's choice of speed. */
  speed: "Speed",
  /** On the end card of a replay that stops before its game is over. */
  replayEnded: "End of replay",
  /** On the end card of a replay, and in a shared result: the game was won. It may be anyone's. */
  goalReached: "Goal reached",
  /** Spoken: how to leave a replay that has no controls. */
  watchingHelp: "A game key goes back to your game.",
  /** Spoken: how to use a replay that has controls. Left and Right are keys. */
  controlsHelp: "Left and Right step by a piece. Esc goes back to your game.",
  /** Spoken at each step through a paused replay: {piece} pieces have been played, out of {pieces}. */
  replayPlace: "Pieces played: {piece} of {pieces}.",
};

export type ReplayStrings = typeof STRINGS;
