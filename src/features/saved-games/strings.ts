export const STRINGS = {
  /** Label of the player's best score or time. */
  best: "Best",
  /** The same label, when the player has chosen their own gravity or clear delay. */
  ownPaceBest: "Best at your speed",
  /** On the end card, and spoken: this game has set the best. */
  newBest: "New best",
  /** Button that brings back the player's last unfinished game. */
  lastGame: "Last Game",
  /** Name of the list of the player's other games. */
  games: "Games",
  /** One row of that list. */
  listedGame: "Score {score}, lines {lines}, {date}",
  /** A row whose game is over. {game} is the row's text. */
  finishedGame: "{game} (finished)",
  /** Short tag in the board's corner while saving fails. */
  notSavedTag: "Not saved",
  /** The reason for that tag. */
  notSaved: "This game isn't being saved: the browser's storage is full or can't be used.",
  /** Spoken when a saved game is opened. */
  restored: "An earlier game is back.",
  /** Spoken when a new game replaces an unfinished one. {button} is the Last Game button. */
  lastGameHelp: "The {button} button brings back your last game.",
};

export type SavedGamesStrings = typeof STRINGS;
