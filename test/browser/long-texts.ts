// Stand-ins for the translations that are hardest to fit: long words, and wide letters with no spaces.
// prettier-ignore
export const LONG_TEXTS = {
  de: {
    left: "Links", right: "Rechts", down: "Runter", rotateCw: "Drehen", rotateCcw: "Zurückdrehen",
    hardDrop: "Fallen lassen", hold: "Halten", resume: "Fortsetzen", reset: "Zurücksetzen",
    undo: "Rückgängig", lastGame: "Letztes Spiel", watch: "Ansehen", playAgain: "Noch einmal",
    backToGame: "Zurück zum Spiel", replay: "Wiederholung", gameOver: "Spiel beendet",
    paused: "Angehalten", score: "Punkte", lines: "Reihen", next: "Als Nächstes",
    best: "Bestleistung", pieces: "Verbleibende Steine", newBest: "Neue Bestleistung",
    clearGoal: "Räume das Spielfeld leer", lost: "Verloren. {reason}",
    outOfPieces: "Keine Steine mehr", focusHint: "Zum Spielen klicken oder tippen",
    readyHint: "Die Zeitmessung beginnt mit dem ersten Zug",
  },
  ja: {
    rotateCcw: "逆回転", hardDrop: "ハードドロップ", hold: "ホールド", pause: "一時停止", resume: "再開",
    reset: "リセット", undo: "元に戻す", lastGame: "前のゲーム", watch: "リプレイ", playAgain: "もう一度",
    backToGame: "ゲームに戻る", gameOver: "ゲームオーバー", paused: "一時停止中", score: "スコア",
    newBest: "自己ベスト更新", focusHint: "クリックまたはタップで開始",
  },
};
