// A round's result is shared, and set beside those that others have sent.

/** @import { Comparison } from "../views/types.js" */
/** @import { Result } from "./code.js" */
/** @import { Round } from "./round.js" */
/** @import { Answer } from "./table.js" */
import { count, series } from "../phrases.js";
import { today } from "./calendar.js";
import { codesIn, readCode, writeCode } from "./code.js";
import { scoreOf } from "./table.js";

const MOST_CODES = 100;

/** @param {Round} round @returns {Result} */
export function resultOf(round) {
  const { words, overtime, shown, begun, goalSeconds, hasUsedHints } = round.progress;
  const { daily } = round.puzzle;
  const places = (/** @type {string[]} */ own) =>
    round
      .answersAmong(own)
      .map((answer) => answer[3])
      .sort((a, b) => a - b);
  const isLate = daily !== null && (begun || today()) > daily;
  return {
    help: [...(hasUsedHints ? ["hints"] : []), ...(isLate ? ["a late start"] : [])],
    words: places(words),
    overtime: places(overtime.filter((word) => !words.includes(word))),
    revealed: round.answersAmong([...words, ...overtime]).filter(([word]) => shown.includes(word))
      .length,
    seconds: goalSeconds && !round.unfound().some(([, , isMarked]) => isMarked) ? goalSeconds : 0,
  };
}

/** @param {Round} round */
export function shareResult(round) {
  const { name, daily } = round.puzzle;
  const result = resultOf(round);
  const code = writeCode(round.puzzle, result);
  const lateness = result.help.includes("a late start") ? ", played late" : "";
  round.keeper.update(({ sent }) => sent.push(code));
  const lines = [
    round.caption,
    `wordgames ${name}${daily ? ` ${daily}` : ""}${lateness}`,
    ...round.rules.lines(),
    result.revealed > 0 && `${count(result.revealed, "word")} revealed`,
    round.progress.hasUsedHints && "With hints",
    code,
  ];
  const link = location.protocol.startsWith("http")
    ? new URL(`#${code}`, location.href).href
    : null;
  return { text: lines.filter(Boolean).join("\n"), link };
}

/** @param {Round} round @param {string} message @param {string} name */
export function takeCode(round, message, name) {
  const code = codesIn(message).find((own) => readCode(round.puzzle, own));
  if (!code) throw new Error("The code is of another puzzle, or was made with another word list.");
  const { codes } = round.progress;
  if (!name && codes.some(([, known]) => known === code)) return;
  if (codes.length >= MOST_CODES) throw new Error(`A puzzle takes at most ${MOST_CODES} codes.`);
  const sender = name || (codes.length > 0 ? `Friend ${codes.length + 1}` : "Friend");
  round.keeper.update((progress) => progress.codes.push([sender, code]));
}

/** @param {Round} round @param {string} name @param {string} code @returns {Comparison | null} */
export function comparisonWith(round, name, code) {
  let sent = null;
  try {
    sent = readCode(round.puzzle, codesIn(code)[0] ?? "");
  } catch {
    // A code that was damaged in storage is left out, as one of an earlier list is.
  }
  if (!sent) return null;
  const own = resultOf(round);
  const [yours, theirs] = [round.answersAt(own.words), round.answersAt(sent.words)];
  const both = yours.filter((answer) => theirs.includes(answer));
  const listed = (/** @type {Answer[]} */ all) => all.map((answer) => round.wordOf(answer, true));
  const only = (/** @type {Answer[]} */ all) =>
    listed(all.filter((answer) => !both.includes(answer)));
  const helpOf = (/** @type {Result} */ { help, revealed }) =>
    series(revealed > 0 ? [...help, count(revealed, "revealed word")] : help) || "none";
  const rows = [
    ["Points", scoreOf(yours), scoreOf(theirs)],
    ["Words", yours.length, theirs.length],
    ["Found by one", yours.length - both.length, theirs.length - both.length],
    [...round.rules.figure(own), ...round.rules.figure(sent).slice(1)],
    ["Help", helpOf(own), helpOf(sent)],
  ];
  /** @type {Comparison["lists"]} */
  const lists = [
    [`Only ${name}`, only(theirs)],
    ["Only you", only(yours)],
    ["Both", listed(both)],
  ];
  return {
    name,
    rows: rows.map((row) => row.map(String)),
    lists: round.rules.isOver() ? lists : null,
  };
}
