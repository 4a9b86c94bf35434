// A hive is played against the table here.

/** @import { HintGrid, HiveView } from "../views/types.js" */
/** @import { Answer, HiveFigure, Puzzle, Table } from "./table.js" */
import { count, lengthOf, tally } from "../phrases.js";
import { countsOf, Round } from "./round.js";
import { scoreOf } from "./table.js";

/** @param {Table} table @param {Puzzle} puzzle @param {HiveFigure} figure */
export function hiveRound(table, puzzle, { letters, ranks }) {
  const [center = ""] = letters;
  const rankOf = (/** @type {Answer[]} */ answers) => {
    const score = scoreOf(answers);
    return score === 0 ? 0 : ranks.findLastIndex(([, least]) => least <= score);
  };
  const titleOf = (/** @type {Answer[]} */ answers) => ranks[rankOf(answers)]?.[0] ?? "";

  /** @type {Round} */
  const round = new Round(table, puzzle, {
    isOver: () => round.progress.hasGivenUp || round.scored().length === puzzle.answers.length,
    misfit: (word) => {
      const stranger = [...word].find((letter) => !letters.includes(letter));
      if (stranger)
        return {
          kind: "bad-letter",
          remark: `there is no ${round.capitals(stranger)} in the hive`,
        };
      const remark = `missing the center letter, ${round.capitals(center)}`;
      return word.includes(center) ? null : { kind: "missing-center", remark };
    },
    praise: (answer) => {
      const [, points, isPangram] = answer;
      const scored = round.scored();
      const before = rankOf(scored.filter((own) => own !== answer));
      const isNewHeight = rankOf(scored) > Math.max(before, ranks.length - 3);
      const usual = points === 1 ? "Good!" : points <= 6 ? "Nice!" : "Awesome!";
      const feats = [isPangram && "Pangram!", isNewHeight && `${titleOf(scored)}!`].filter(Boolean);
      return { points, remark: feats.join(" ") || usual, isFeat: feats.length > 0 };
    },
    figure: ({ words }) => ["Rank", titleOf(round.answersAt(words))],
    lines: () => {
      const scored = round.scored();
      const dots = ranks.map((_, at) => (at <= rankOf(scored) ? "●" : "○")).join("");
      const pangrams = scored.filter(([, , isPangram]) => isPangram).length;
      const more = pangrams > 0 ? `; ${count(pangrams, "pangram")}` : "";
      return [`${dots} ${titleOf(scored)}`, tally(scored.length, scoreOf(scored)) + more];
    },
  });

  /** @returns {HiveView} */
  const view = () => {
    const common = round.view();
    const hints = round.showsHints && !common.isOver ? hintGrid(round.unfound()) : null;
    return { ...common, letters, ranks, rank: rankOf(round.scored()), hints };
  };
  return {
    round,
    source: (/** @type {AbortSignal} */ signal) =>
      round.source(view, (move) => round.play(move), signal),
    standing: () => {
      const scored = round.scored();
      const text = `${titleOf(scored)}, ${count(scored.length, "word")}`;
      return { text, part: scoreOf(scored), whole: scoreOf(puzzle.answers) };
    },
  };
}

/** @param {Answer[]} unfound @returns {HintGrid} */
function hintGrid(unfound) {
  const words = unfound.map(([word]) => [...word]);
  const lengths = [...new Set(unfound.map(([word]) => lengthOf(word)))].sort((a, b) => a - b);
  const firsts = [...new Set(words.map(([first = ""]) => first))];
  /** @param {string} first @param {number} length */
  const left = (first, length) =>
    words.filter((word) => word[0] === first && word.length === length).length;
  return {
    lengths,
    rows: firsts.map((first) => [first, lengths.map((length) => left(first, length))]),
    // Ä may sort as A does, but its pairs stand together.
    pairs: firsts.flatMap((first) =>
      countsOf(words.filter((word) => word[0] === first).map((word) => first + word[1])),
    ),
    points: scoreOf(unfound),
    pangrams: unfound.filter(([, , isPangram]) => isPangram).length,
  };
}
