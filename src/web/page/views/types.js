// A view draws plain data and sends moves. It does not know who rules on them.

/**
 * @template View
 * @typedef {object} Source
 * @property {() => View} view Holds nothing that the player may not see.
 * @property {(move: Move) => Promise<Ruling | null>} play Fails with the cause of a bad code.
 * @property {(kind: Move["kind"] | "share") => boolean} offers
 * @property {(letters: string) => Promise<string>} [define] Gives a meaning that a word came without.
 * @property {(listener: () => void) => void} watch The listener is called at each change.
 * @property {() => { text: string, link: string | null }} share
 * @property {(key: string) => string} spell Gives the letters that a typed character stands for.
 * @property {(letters: string) => string} capitals
 */

/**
 * @typedef {{ kind: "guess", word: string }
 *   | { kind: "code", message: string, name: string }
 *   | { kind: "clue" | "more" | "hints" | "give-up" | "start" | "pause" | "overtime" }} Move
 */

/**
 * @typedef {object} Ruling
 * @property {string} kind This is "accepted", "bonus", or the engine's name for a refusal.
 * @property {string} word
 * @property {number} points
 * @property {string} remark
 * @property {boolean} isFeat The word is a pangram, or has finished the goal.
 */

/**
 * @typedef {object} Heading
 * @property {string} title
 * @property {string} label
 * @property {string} rules
 * @property {(() => void) | null} leave Goes to the list of puzzles, if there is one.
 * @property {HTMLElement[]} [cards] A hosted table adds these to the screen.
 * @property {{ button: HTMLElement, howTo: string[] }} [company] Other people play the same puzzle.
 */

/**
 * @typedef {object} Word
 * @property {string} letters
 * @property {string} spelling
 * @property {number} points
 * @property {boolean} isMarked The word is a pangram, or in the goal.
 * @property {"" | "bonus" | "overtime" | "revealed" | "struck"} note
 * @property {string | null} meaning
 * @property {string} [finder]
 */

/**
 * @typedef {object} Clue
 * @property {string} first These letters have been given.
 * @property {number} length
 * @property {string[]} meanings
 */

/**
 * @typedef {object} Comparison
 * @property {string} name
 * @property {string[][]} rows Each has a label, the player's figure and the sender's.
 * @property {[string, Word[]][] | null} lists These stay null until the puzzle is over.
 */

/**
 * @typedef {object} RoundView
 * @property {boolean} isOver
 * @property {boolean} isKept
 * @property {number} words
 * @property {number} score
 * @property {Word[]} found
 * @property {Word[]} missed These stay empty until the puzzle is over.
 * @property {Clue | null} clue
 * @property {Comparison[]} comparisons
 */

/**
 * @typedef {object} HintGrid
 * @property {number[]} lengths
 * @property {[string, number[]][]} rows Each first letter has a count for each of the lengths.
 * @property {[string, number][]} pairs
 * @property {number} points
 * @property {number} pangrams
 */

/**
 * @typedef {RoundView & {
 *   letters: string[], ranks: [string, number][], rank: number, hints: HintGrid | null
 * }} HiveView
 */

/**
 * A blocked cell is null.
 * @typedef {{ columns: number, tiles: ({ face: string, letters: string } | null)[] }} Grid
 */

/** @typedef {"ready" | "running" | "paused" | "choice" | "overtime" | "over"} Phase */

/**
 * @typedef {object} BoardFields
 * @property {Phase} phase
 * @property {number} columns
 * @property {number} rows
 * @property {Grid | null} grid This is null while the board is covered.
 * @property {number | null} seconds So many are left, which in overtime is less than none.
 * @property {{ words: number, found: number, left: [number, number][], seconds: number }} goal
 * @property {{ starts: number, uses: number }[] | null} counts
 * @property {[string, Word[]][]} [lists] The review has these too, each under its heading.
 */

/** @typedef {RoundView & BoardFields} BoardView */

export {};
