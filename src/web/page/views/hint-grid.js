// The hint grid counts the words that are left, by their first letters and their lengths.

/** @import { HintGrid, Source } from "./types.js" */
import { count, tally } from "../phrases.js";
import { dataTable, html, native, spoken } from "./dom.js";

/** @param {Source<unknown>} source @param {HintGrid | null} hints */
export function hintCard(source, hints) {
  if (!hints) return null;
  const { lengths, rows, pairs, points, pangrams } = hints;
  const sum = (/** @type {number[]} */ counts) => counts.reduce((all, own) => all + own, 0);
  const withSum = (/** @type {number[]} */ counts) => [...counts, sum(counts)].map((n) => n || "·");
  const totals = lengths.map((_, at) => sum(rows.map(([, counts]) => counts[at] ?? 0)));
  const grid = dataTable(
    "Words left, by first letter and length",
    [spoken("Length"), ...lengths, "All"],
    [
      ...rows.map(([letter, counts]) => [native(source.capitals(letter)), ...withSum(counts)]),
      ["All", ...withSum(totals)],
    ],
  );
  const starts = pairs.map(([pair, left]) =>
    html("li", {}, native(source.capitals(pair)), " ", html("b", {}, left)),
  );
  const summary = `${tally(sum(totals), points)}; ${count(pangrams, "pangram")}`;
  return html(
    "section",
    { class: "card hints" },
    html("h2", {}, "Left", html("span", {}, summary)),
    html("div", { class: "wide", tabindex: 0, role: "group", "aria-label": "Counts" }, grid),
    html("ul", { class: "pairs", "aria-label": "Words left, by first two letters" }, ...starts),
  );
}
