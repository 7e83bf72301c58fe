/** The texts of saved games, the best and the list. */
export const STRINGS = {
  /** Label of the player's best score or time. It also marks the best game in the list. */
  best: "Best",
  /** Label in place of `best`, when the player has chosen their own gravity or clear delay. */
  ownPaceBest: "Best at your speed",
  /** On the end card, and spoken: this game has set the best. */
  newBest: "New best",
  /** Short tag in the board's corner: the score has passed the best, but this game doesn't count. */
  unrankedTag: "Not ranked",
  /** On the card, why a game doesn't count: it was opened from a recording. */
  unrankedLoaded: "A loaded game can't set a best.",
  /** On the card, why a game doesn't count: it has the Undo button. */
  unrankedUndo: "A game with undo can't set a best.",
  /** On the card, why a game doesn't count: the player has had a hint, or seen the solution. */
  unrankedHelp: "After a hint, these pieces can't set a best.",
  /** On the card, why a game doesn't count, when the exact reason isn't known. */
  unrankedUnknown: "This game was loaded or had help, so it can't set a best.",
  /** Short tag in the board's corner: the player has won this challenge before. */
  solved: "Solved",
  /** Button that brings back the player's last unfinished game. */
  lastGame: "Last Game",
  /** Button that opens the list of the player's games, and that list's heading. */
  games: "Games",
  /** Under the list's heading, on a page that stores games. */
  gamesKept: "Your ten latest and ten best games are kept in this browser.",
  /** Under the list's heading, on a page that doesn't store games. */
  gamesKeptForNow: "Your ten latest and ten best games are kept until you leave this page.",
  /** One game in the list: it cleared {lines} rows, placed {pieces} pieces, and lasted for {time}. */
  listedGame: "Lines {lines}, pieces {pieces}, {time}",
  /** The line of a listed game that is over. {game} is the date when it was played. */
  finishedGame: "{game} (finished)",
  /** In the list, marks the game that is on the board now. */
  currentGame: "On the board",
  /** Button that puts a listed game on the board. */
  openGame: "Open",
  /** Button that closes the list. */
  closeGames: "Close",
  /** Short tag in the board's corner while saving fails. */
  notSavedTag: "Not saved",
  /** Warning on the board, which explains `notSavedTag`. */
  notSaved: "This game isn't being saved: the browser's storage is full or can't be used.",
  /** Spoken when a saved game is opened. */
  restored: "An earlier game is back.",
  /** Spoken when a new game replaces an unfinished one. {button} is the Last Game button. */
  lastGameHelp: "The {button} button brings back your last game.",
};

export type SavedGamesStrings = typeof STRINGS;
