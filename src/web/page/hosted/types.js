// The server sends these, as `play/table/view.rs` and each game's `hosted` files make them.

/** @import { BoardFields, Clue, HintGrid } from "../views/types.js" */

/**
 * @typedef {"ready" | { join: string } | { play: object } | { owner: OwnerAction }} Action
 * @typedef {"start" | "finish" | "list" | "end" | { game: string } | { remove: string }
 *   | { choose: [string, string] } | { "close-door": boolean }} OwnerAction
 * @typedef {{ page: number, number: number, epoch: number, action: Action }} SentMove
 * @typedef {{ page: number, number: number, reply: any, refusal: string | null }} Receipt
 * @typedef {{ link: string, code: { width: number, path: string } }} Invitation
 */

/**
 * @typedef {object} Welcome
 * @property {{ folding: Record<string, string>, capitals: Record<string, string>, language: string }} lettering
 * @property {Invitation} guests
 * @property {Invitation} [owner]
 * @property {boolean} isLocal Only the computer that hosts the table can connect.
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {number} [words] While a board is played, this is all that is told.
 * @property {number} [score]
 * @property {number} [total]
 * @property {"here" | "ready" | "away"} [presence] Only a guest has this.
 */

/**
 * @typedef {object} Day
 * @property {{ date: string, streak: number, games: Record<string, { state: string, score: number }> } | null} today
 * @property {string | null} result This is the text to share of the puzzle in view.
 * @property {string | null} results This is the text to share of the whole day.
 */

/**
 * @typedef {object} TableView
 * @property {string} game
 * @property {string} title
 * @property {[string, string][]} games Each has its name and its title.
 * @property {"lobby" | "playing" | "over"} stage
 * @property {number} epoch
 
 * @property {boolean} isDoorClosed
 * @property {boolean} isEnded
 * @property {boolean} takesVotes The owner is away, and the guests may agree to go on.
 * @property {Player[]} players
 * @property {Day | null} day One person plays the day's puzzles.
 */

/** @typedef {{ key: string, label: string, choices: [string, string][], value: string }} Setting */

/**
 * @typedef {object} View
 * @property {TableView} table
 * @property {any} game Anyone at the table may see this.
 * @property {any} own
 * @property {string | null} name
 * @property {boolean} isOwner
 * @property {Setting[]} [settings]
 */

/**
 * @typedef {object} SentWord
 * @property {string} letters
 * @property {number} points
 * @property {string} [spelling]
 * @property {boolean} [isMarked]
 * @property {boolean} [isForAdults]
 * @property {"bonus" | "overtime" | "struck"} [note]
 * @property {string} [finder]
 */

/**
 * @typedef {Pick<BoardFields, "phase" | "columns" | "rows" | "grid" | "seconds"> & Partial<Pick<BoardFields, "goal" | "counts">> & {
 *   rules: string, clue?: Clue | null, missed?: SentWord[], lists?: [string, SentWord[]][]
 * }} SentBoard
 */

/**
 * @typedef {{ rules: string, letters: string[], ranks: [string, number][], rank: number,
 *   words: number, score: number, found: SentWord[], missed: SentWord[], allowsHints: boolean,
 *   clue: Clue | null, hints: HintGrid | null }} SentHive
 */

/**
 * @typedef {object} CardLine
 * @property {string} label
 * @property {"box" | "subtotal" | "bonus" | "total"} kind
 * @property {boolean} isUpper
 * @property {(number | null)[]} cells
 * @property {{ play: string, points: number, bonus: number } | null} offer
 */

/**
 * @typedef {object} Report
 * @property {number} par
 * @property {number} luck
 * @property {number} loss
 * @property {{ turn: number, dice: string, played: string, best: string, loss: number }[]} costly
 */

/**
 * @typedef {object} SentYahtzee
 * @property {string} rules
 * @property {string[]} names
 * @property {number} seat
 * @property {number} turn
 * @property {number} turns
 * @property {number} step
 * @property {number[] | null} dice Between two turns, these are the dice that were scored.
 * @property {number[] | null} kept This is null between two turns.
 * @property {number} rollsLeft
 * @property {boolean} isJoker
 * @property {{ seat: number, box: string, points: number, bonus: number } | null} scored
 * @property {CardLine[]} lines
 * @property {boolean} isWaiting A person is to move.
 * @property {boolean} isOverdue
 * @property {boolean} allowsCoach
 * @property {Report[] | null} reports
 * @property {number | null} perfect
 */

export {};
