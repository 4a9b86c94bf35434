// A board is played against the table and the clock here.

/** @import { BoardView, Move, Phase, Ruling } from "../views/types.js" */
/** @import { Answer, BoardFigure, Puzzle, Table } from "./table.js" */
import { count, lengthOf, minutes, tally } from "../phrases.js";
import { eachPath, findPath } from "../trace.js";
import { today } from "./calendar.js";
import { resultOf } from "./results.js";
import { countsOf, Round } from "./round.js";
import { scoreOf } from "./table.js";

/** @param {Table} table @param {Puzzle} puzzle @param {BoardFigure} figure */
export function boardRound(table, puzzle, figure) {
  const { columns, tiles } = figure;
  const limit = 1000 * figure.seconds;
  const inGoal = (/** @type {Answer[]} */ answers) => answers.filter(([, , isGoal]) => isGoal);
  const goalWords = inGoal(puzzle.answers).length;
  const goalLeft = () => inGoal(round.unfound());
  const inTime = (/** @type {number} */ seconds) => (seconds > 0 ? ` in ${minutes(seconds)}` : "");
  /** @type {number | null} While the clock runs, it was last read at this time. */
  let lastTick = null;

  /** @returns {Phase} */
  const phase = () => {
    const { hasGivenUp, isTimeUp, isInOvertime, milliseconds } = round.progress;
    if (hasGivenUp || round.unfound().length === 0) return "over";
    if (isTimeUp && goalLeft().length === 0) return "over";
    if (isTimeUp && !isInOvertime) return "choice";
    if (limit > 0 && lastTick === null) return milliseconds > 0 ? "paused" : "ready";
    return isTimeUp ? "overtime" : "running";
  };
  const isOpen = () => phase() === "running" || phase() === "overtime";

  /** @type {Round} */
  const round = new Round(table, puzzle, {
    isOver: () => phase() === "over",
    misfit: (word) =>
      findPath(figure, word)?.length === 0
        ? { kind: "not-on-board", remark: "not on the board" }
        : null,
    praise: ([, points, isGoal]) => {
      const isFeat = isGoal && goalLeft().length === 0;
      const played = round.progress.milliseconds + round.progress.extraMilliseconds;
      if (isFeat) round.note({ goalSeconds: Math.max(Math.floor(played / 1000), 1) });
      const { isInOvertime } = round.progress;
      const usual = isGoal ? "a goal word" : isInOvertime ? "not in the goal" : "";
      return {
        points: isInOvertime ? 0 : points,
        remark: isFeat ? "that is the whole goal!" : usual,
        isFeat,
      };
    },
    figure: ({ words, overtime, seconds }) => {
      const found = inGoal(round.answersAt([...words, ...overtime])).length;
      return [`Goal of ${goalWords}`, found + inTime(seconds)];
    },
    lines: () => {
      const [scored, { overtime, seconds }] = [round.scored(), resultOf(round)];
      const [found, late] = [
        goalWords - goalLeft().length,
        inGoal(round.answersAt(overtime)).length,
      ];
      const bar = "■".repeat((10 * found) / Math.max(goalWords, 1)).padEnd(10, "□");
      const longest = Math.max(0, ...scored.map(([word]) => lengthOf(word)));
      const lateness = late > 0 ? `, ${late} in overtime` : "";
      return [
        tally(scored.length, scoreOf(scored)),
        goalWords > 0 ? `Goal ${bar} ${found} of ${goalWords}${inTime(seconds)}${lateness}` : "",
        longest > 0 ? `Longest word ${"■".repeat(longest)}` : "",
      ];
    },
  });

  /** Adds the time that has passed, and tells whether the clock now shows something else. */
  const tick = () => {
    if (lastTick === null) return false;
    const { progress } = round;
    const field = limit > 0 && !progress.isTimeUp ? "milliseconds" : "extraMilliseconds";
    const [passed, before] = [Math.floor(performance.now() - lastTick), progress[field]];
    lastTick += passed;
    progress[field] += passed;
    if (field === "milliseconds" && progress.milliseconds >= limit) {
      Object.assign(progress, { milliseconds: limit, isTimeUp: true });
    }
    if (!isOpen()) lastTick = null;
    const hasMoved =
      lastTick === null || Math.floor(before / 1000) !== Math.floor(progress[field] / 1000);
    // A board that was only looked at leaves nothing in storage.
    if (hasMoved && progress.begun) round.note({});
    return hasMoved;
  };
  const pause = () => {
    tick();
    lastTick = null;
    if (round.progress.begun) round.note({});
  };

  /** @param {Move} move @returns {Ruling | null} */
  const play = (move) => {
    tick();
    if (move.kind === "pause") pause();
    else if (move.kind === "start" || move.kind === "overtime") {
      const { begun, milliseconds, isTimeUp } = round.progress;
      const isInOvertime = isTimeUp && (round.progress.isInOvertime || move.kind === "overtime");
      round.note({
        begun: begun || today(),
        milliseconds: Math.max(milliseconds, 1),
        isInOvertime,
      });
      lastTick = performance.now();
    } else if (isOpen() || move.kind === "code" || move.kind === "give-up") {
      return round.play(move, phase() === "overtime" ? goalLeft() : round.unfound());
    } else if (move.kind === "guess") {
      return { kind: "time-up", word: move.word, points: 0, remark: "time is up", isFeat: false };
    }
    return null;
  };

  /** @type {Map<string, { starts: Set<number>, uses: Set<number> }>} */
  const cellsOfWords = new Map();
  /** @param {string} word */
  const cellsOf = (word) => {
    const known = cellsOfWords.get(word);
    if (known) return known;
    const cells = { starts: new Set(), uses: new Set() };
    eachPath(figure, word, (path) => {
      cells.starts.add(path[0]);
      for (const cell of path) cells.uses.add(cell);
      return false;
    });
    cellsOfWords.set(word, cells);
    return cells;
  };
  const tileCounts = () => {
    const all = goalLeft().map(([word]) => cellsOf(word));
    return tiles.map((_, cell) => ({
      starts: all.filter(({ starts }) => starts.has(cell)).length,
      uses: all.filter(({ uses }) => uses.has(cell)).length,
    }));
  };

  /** @returns {BoardView} */
  const view = () => {
    const [common, now, left] = [round.view(), phase(), goalLeft()];
    const { milliseconds, extraMilliseconds, isTimeUp } = round.progress;
    const isCovered = now === "ready" || now === "paused" || now === "choice";
    const secondsLeft = Math.max(figure.seconds - Math.floor(milliseconds / 1000), 0);
    const secondsOver = now === "choice" ? 0 : Math.floor(extraMilliseconds / 1000);
    const seconds = isTimeUp ? -secondsOver : secondsLeft;
    return {
      ...common,
      clue: isOpen() ? common.clue : null,
      phase: now,
      columns,
      rows: tiles.length / columns,
      grid: isCovered ? null : { columns, tiles },
      seconds: limit > 0 ? seconds : null,
      goal: {
        words: goalWords,
        found: goalWords - left.length,
        left: countsOf(left.map(([word]) => lengthOf(word)).sort((a, b) => a - b)),
        seconds: resultOf(round).seconds,
      },
      counts: round.showsHints && isOpen() ? tileCounts() : null,
    };
  };

  /** @param {AbortSignal} signal */
  const source = (signal) => {
    // Without a limit the board is never covered, but the time that its goal takes is still told.
    const followVisibility = () => {
      if (document.hidden) pause();
      else if (limit === 0) lastTick = performance.now();
      round.notify();
    };
    followVisibility();
    document.addEventListener("visibilitychange", followVisibility, { signal });
    const timer = setInterval(() => tick() && round.notify(), 100);
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      pause();
    });
    return round.source(view, play, signal);
  };
  const standing = () => {
    const found = goalWords - goalLeft().length;
    const text = `${found} of ${count(goalWords, "goal word")}, ${count(scoreOf(round.scored()), "point")}`;
    return { text, part: found, whole: goalWords };
  };
  return { round, source, standing };
}
