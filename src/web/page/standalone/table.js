// The engine has put every ruling into a table. `render/web_page.rs` writes it.

/** @import { Grid } from "../views/types.js" */

/** @typedef {{ kind: "hive", shortest: number, letters: string[], ranks: [string, number][] }} HiveFigure */
/** @typedef {Grid & { kind: "board", shortest: number, seconds: number }} BoardFigure */

/** @typedef {[word: string, points: number, isMarked: boolean, inCode: number, inClues: number]} Answer */

/**
 * @typedef {object} Puzzle
 * @property {string} name
 * @property {string} key
 * @property {string} rules
 * @property {string | null} daily
 * @property {HiveFigure | BoardFigure} figure
 * @property {{ game: number, puzzle: string, checksum: number }} code
 * @property {Answer[]} answers They are in the alphabetical order of the list's language.
 * @property {string[]} bonus
 */

/**
 * @typedef {object} Table
 * @property {string} title
 * @property {string | null} start
 * @property {[label: string, puzzle: Puzzle][]} puzzles
 * @property {Record<string, [spelling: string, meaning: string, ...clues: string[]]>} glossary It has every answer.
 * @property {Record<string, string>} folding
 * @property {Record<string, string>} capitals
 */

/** @returns {Table} */
export function readTable() {
  return JSON.parse(document.getElementById("table")?.textContent ?? "");
}

/** @param {Answer[]} answers */
export function scoreOf(answers) {
  return answers.reduce((score, [, points]) => score + points, 0);
}
