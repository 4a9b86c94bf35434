// A round looks each move up in the table. This is what the two games have in common.

/** @import { Clue, Move, RoundView, Ruling, Word } from "../views/types.js" */
/** @import { Result } from "./code.js" */
/** @import { Answer, Puzzle, Table } from "./table.js" */
import { lengthOf } from "../phrases.js";
import { today } from "./calendar.js";
import { keeperOf } from "./progress.js";
import { comparisonWith, shareResult, takeCode } from "./results.js";
import { scoreOf } from "./table.js";

/** @typedef {{ kind: string, remark: string }} Refusal */

/**
 * Counts the items by a key, in the order in which the keys first come.
 * @template Key
 * @param {Key[]} keys
 * @returns {[Key, number][]}
 */
export function countsOf(keys) {
  const counts = new Map();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts];
}

/**
 * Each game has these rules of its own.
 * @typedef {object} GameRules
 * @property {() => boolean} isOver
 * @property {(word: string) => Refusal | null} misfit Tells why the letters cannot be played here.
 * @property {(answer: Answer) => Pick<Ruling, "points" | "remark" | "isFeat">} praise
 * @property {(result: Result) => string[]} figure Gives a label, and the figure that compares a result.
 * @property {() => string[]} lines Gives the middle of the shared text.
 */

export class Round {
  /** @type {(() => void)[]} */
  listeners = [];
  showsHints = false;
  /** This line goes before a shared result, to tell which of a booklet's puzzles it is of. */
  caption = "";
  /** @type {{ answer: Answer, meanings: number, letters: number } | null} */
  clue = null;

  /** @param {Table} table @param {Puzzle} puzzle @param {GameRules} rules */
  constructor(table, puzzle, rules) {
    this.table = table;
    this.puzzle = puzzle;
    this.rules = rules;
    this.keeper = keeperOf(puzzle.key);
  }

  get progress() {
    return this.keeper.progress;
  }

  /** @param {string[]} words */
  answersAmong(words) {
    const wanted = new Set(words);
    return wanted.size === 0 ? [] : this.puzzle.answers.filter(([word]) => wanted.has(word));
  }

  /** @param {number[]} places */
  answersAt(places) {
    const wanted = new Set(places);
    return this.puzzle.answers.filter((answer) => wanted.has(answer[3]));
  }

  scored() {
    return this.answersAmong(this.progress.words);
  }

  unfound() {
    const found = new Set([...this.progress.words, ...this.progress.overtime]);
    return this.puzzle.answers.filter(([word]) => !found.has(word));
  }

  /** @param {string} key */
  spell(key) {
    return this.table.folding[key] ?? key;
  }

  /** @param {string} letters */
  capitals(letters) {
    return [...letters].map((letter) => this.table.capitals[letter] ?? letter).join("");
  }

  notify() {
    for (const listener of this.listeners) listener();
  }

  /**
   * Gives the views their source of rulings.
   * @template View
   * @param {() => View} view @param {(move: Move) => Ruling | null} play @param {AbortSignal} signal
   * @returns {import("../views/types.js").Source<View>}
   */
  source(view, play, signal) {
    this.keeper.watch(() => this.notify(), signal);
    return {
      view,
      play: async (move) => {
        const ruling = play(move);
        this.notify();
        return ruling;
      },
      offers: () => true,
      watch: (listener) => this.listeners.push(listener),
      share: () => shareResult(this),
      spell: (key) => this.spell(key),
      capitals: (letters) => this.capitals(letters),
    };
  }

  /** @param {Move} move @param {Answer[]} wanted Clues are about these. */
  play(move, wanted = this.unfound()) {
    if (move.kind === "code") takeCode(this, move.message, move.name);
    else if (this.rules.isOver()) return null;
    else if (move.kind === "guess") return this.guess(move.word);
    else if (move.kind === "give-up") this.note({ hasGivenUp: true });
    else {
      if (move.kind === "hints") this.showsHints = !this.showsHints;
      else if (move.kind === "more" && this.openClue()) this.extendClue();
      else this.nextClue(wanted);
      this.note({ hasUsedHints: true });
    }
    return null;
  }

  /** @param {Partial<import("./progress.js").Progress>} fields */
  note(fields) {
    this.keeper.update((progress) => Object.assign(progress, fields));
  }

  /** @param {string} word @returns {Ruling} */
  guess(word) {
    const { answers, bonus, figure } = this.puzzle;
    const answer = answers.find(([known]) => known === word);
    /** @type {(refusal: Refusal) => Ruling} */
    const pointless = (refusal) => ({ ...refusal, word, points: 0, isFeat: false });
    if (lengthOf(word) < figure.shortest) {
      return pointless({ kind: "too-short", remark: `shorter than ${figure.shortest} letters` });
    }
    if (!answer && !bonus.includes(word)) {
      return pointless(
        this.rules.misfit(word) ?? { kind: "unknown-word", remark: "not in the word list" },
      );
    }
    this.keeper.load();
    if ([...this.progress.words, ...this.progress.overtime].includes(word)) {
      return pointless({ kind: "already-found", remark: "already found" });
    }
    this.keeper.update((progress) => {
      progress[progress.isInOvertime ? "overtime" : "words"].push(word);
      progress.begun ||= today();
    });
    if (!answer) return pointless({ kind: "bonus", remark: "real, but not counted" });
    return {
      kind: "accepted",
      word: this.wordOf(answer, false).spelling,
      ...this.rules.praise(answer),
    };
  }

  openClue() {
    const { clue } = this;
    return clue && !this.rules.isOver() && this.unfound().includes(clue.answer) ? clue : null;
  }

  /** @param {Answer[]} wanted */
  nextClue(wanted) {
    const easiestFirst = [...wanted].sort((a, b) => a[4] - b[4]);
    const last = this.clue?.answer[4] ?? -1;
    const answer = easiestFirst.find((own) => own[4] > last) ?? easiestFirst[0];
    this.clue = answer ? { answer, meanings: 1, letters: 1 } : null;
  }

  extendClue() {
    const { clue } = this;
    if (!clue) return;
    const [word] = clue.answer;
    if (clue.meanings === 1 && this.table.glossary[word]?.[3]) clue.meanings = 2;
    else clue.letters++;
    if (clue.letters >= lengthOf(word)) this.keeper.update(({ shown }) => shown.push(word));
  }

  /** @returns {Clue | null} */
  clueView() {
    const clue = this.openClue();
    if (!clue) return null;
    const [word] = clue.answer;
    const meanings = this.table.glossary[word]?.slice(2, 2 + clue.meanings).filter(Boolean) ?? [];
    return { first: [...word].slice(0, clue.letters).join(""), length: lengthOf(word), meanings };
  }

  /** @param {Answer} answer @param {boolean} isOver @param {Word["note"]} note @returns {Word} */
  wordOf([letters, points, isMarked], isOver, note = "") {
    const [spelling, definition, clue] = this.table.glossary[letters] ?? ["", ""];
    // A definition names the word's relatives, which may be answers too, but a clue blanks them out.
    const meaning = isOver ? definition : clue || definition;
    return { letters, spelling: spelling || letters, points, isMarked, note, meaning };
  }

  /** @returns {RoundView} */
  view() {
    const { words, overtime, shown } = this.progress;
    const played = [...words, ...overtime];
    const [scored, isOver] = [this.scored(), this.rules.isOver()];
    const found = this.answersAmong(played).map((answer) => {
      if (!words.includes(answer[0]))
        return { ...this.wordOf(answer, isOver, "overtime"), points: 0 };
      return this.wordOf(answer, isOver, shown.includes(answer[0]) ? "revealed" : "");
    });
    for (const letters of this.puzzle.bonus.filter((word) => played.includes(word))) {
      found.push({
        letters,
        spelling: letters,
        points: 0,
        isMarked: false,
        note: "bonus",
        meaning: "",
      });
    }
    return {
      isOver,
      isKept: this.keeper.isKept,
      words: scored.length,
      score: scoreOf(scored),
      found,
      missed: isOver ? this.unfound().map((answer) => this.wordOf(answer, true)) : [],
      clue: this.clueView(),
      comparisons: this.progress.codes.flatMap(
        ([name, code]) => comparisonWith(this, name, code) ?? [],
      ),
    };
  }
}
