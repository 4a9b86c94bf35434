// The screens of the exported pages play here too, with the server as their source of rulings.

/** @import { BoardView, HiveView, Move, Source, Word } from "../views/types.js" */
/** @import { Connection } from "./connection.js" */
/** @import { SentBoard, SentHive, SentWord, View } from "./types.js" */
import { boardScreen } from "../views/board.js";
import { hiveScreen } from "../views/hive.js";
import { headingOf } from "./company.js";
import { attempt, causeOf } from "./notices.js";

const TABLE_BOARD_HOW_TO = [
  "Swipe across the tiles and let go. Or tap them one by one, or type, and press Enter.",
  "Everyone has the same board and the same clock. When the time is up, all the lists are compared.",
];

const TABLE_HIVE_HOW_TO = [
  "Tap the letters, or type them. Enter plays the word, and with no word it shuffles.",
  "You all fill this hive together. A word is its first finder's, and a clue is for everyone.",
];

/** @param {SentWord[]} sent @returns {Word[]} */
function wordsOf(sent = []) {
  return sent.map((word) => ({
    spelling: word.letters,
    isMarked: false,
    note: "",
    meaning: null,
    ...word,
  }));
}

/** @param {Connection} connection @param {string} letters */
export function capitalsOf({ welcome }, letters) {
  return [...letters].map((letter) => welcome?.lettering.capitals[letter] ?? letter).join("");
}

/**
 * @template Drawn
 * @param {Connection} connection @param {AbortSignal} signal
 * @param {(view: View) => Drawn} drawn @param {Source<Drawn>["offers"]} offers
 * @returns {Source<Drawn>}
 */
export function hostedSource(connection, signal, drawn, offers) {
  /** @param {Move} play */
  const send = async (play) => {
    if (play.kind !== "guess") return attempt(connection, { play });
    const refused = (/** @type {unknown} */ error) => ({
      kind: "refused",
      word: play.word,
      points: 0,
      remark: causeOf(error),
      isFeat: false,
    });
    return connection.send({ play }).catch(refused);
  };
  return {
    view: () => drawn(connection.view),
    play: send,
    offers,
    define: (word) => connection.send({ play: { kind: "define", word } }).catch(() => ""),
    watch: (listener) => connection.watch(listener, signal),
    share: () => ({ text: connection.view.table.day?.result ?? "", link: null }),
    spell: (key) => connection.welcome?.lettering.folding[key] ?? key,
    capitals: (letters) => capitalsOf(connection, letters),
  };
}

/** @param {Connection} connection @param {AbortSignal} signal */
export function hostedBoard(connection, signal) {
  const isAlone = connection.view.table.day !== null;
  /** @param {View} view @returns {BoardView} */
  const drawn = (view) => {
    /** @type {SentBoard} */
    const board = view.game;
    return {
      ...{ clue: null, counts: null, goal: { words: 0, found: 0, left: [], seconds: 0 } },
      ...board,
      ...{ isOver: board.phase === "over", isKept: true, comparisons: [] },
      ...{ words: view.own.words, score: view.own.score },
      found: wordsOf(view.own.found),
      missed: wordsOf(board.missed),
      lists: board.lists?.map(([name, words]) => [`Only ${name} found`, wordsOf(words)]),
    };
  };
  const source = hostedSource(connection, signal, drawn, (kind) => isAlone && kind !== "code");
  const pause = () =>
    isAlone && document.hidden && connection.send({ play: { kind: "pause" } }).catch(() => {});
  document.addEventListener("visibilitychange", pause, { signal });
  return boardScreen(source, headingOf(connection, signal, TABLE_BOARD_HOW_TO), signal);
}

/** @param {Connection} connection @param {AbortSignal} signal */
export function hostedHive(connection, signal) {
  const isAlone = connection.view.table.day !== null;
  // Anyone's asking brings the grid to all the pages, but each opens it for itself.
  let wantsGrid = false;
  /** @param {View} view @returns {HiveView} */
  const drawn = (view) => {
    /** @type {SentHive} */
    const hive = view.game;
    return {
      ...hive,
      ...{ isOver: view.table.stage === "over", isKept: true, comparisons: [] },
      found: wordsOf(hive.found),
      missed: wordsOf(hive.missed),
      hints: wantsGrid ? hive.hints : null,
    };
  };
  const source = hostedSource(connection, signal, drawn, (kind) =>
    kind === "clue" || kind === "hints"
      ? connection.view.game.allowsHints
      : isAlone && kind !== "code",
  );
  /** @param {Move} move */
  const play = async (move) => {
    if (move.kind !== "hints") return source.play(move);
    wantsGrid = source.view().hints === null;
    if (connection.view.game.hints === null) return source.play(move);
    connection.notify();
    return null;
  };
  return hiveScreen({ ...source, play }, headingOf(connection, signal, TABLE_HIVE_HOW_TO), signal);
}
