// The standings tell who is at the table, and how they are doing.

/** @import { Player, View } from "./types.js" */
import { count, series } from "../phrases.js";
import { dataTable, html } from "../views/dom.js";

/** @param {Player} player @param {string | null} own */
function nameOf({ name, presence }, own) {
  const marks = [name === own && "you", presence !== "here" && presence].filter(Boolean);
  return html(
    "span",
    {},
    html("bdi", {}, name),
    marks.length > 0 && html("small", {}, ` ${marks.join(", ")}`),
  );
}

/**
 * Beyond the `most` who are ahead, only the viewer has a row.
 * @param {Pick<View, "name"> & { players: Player[] }} view @param {number} most
 */
export function standingsTable({ players, name }, most = Infinity) {
  const hasScores = players.some((player) => player.score !== undefined);
  const hasTotals = players.some((player) => player.total !== player.score);
  const hasWords = players.some((player) => player.words !== undefined);
  const head = ["Player", hasWords && "Words", hasScores && "Points", hasTotals && "In all"];
  const shown = players.filter((player, place) => place < most || player.name === name);
  const rows = shown.map((player) =>
    [nameOf(player, name), player.words ?? 0, player.score ?? "–", player.total ?? "–"].filter(
      (_, at) => head[at],
    ),
  );
  const more = players.length - shown.length;
  return html(
    "div",
    { class: "standings" },
    dataTable("Standings", head.filter(Boolean), rows),
    more > 0 && html("p", { class: "faint" }, `and ${count(more, "more player")}`),
  );
}

/**
 * Names who has won a round that is over.
 * @param {Player[]} players
 */
export function verdict(players) {
  const best = Math.max(0, ...players.map((player) => player.score ?? 0));
  const winners = players.filter((player) => player.score === best).map((player) => player.name);
  if (best === 0) return "Nobody has scored";
  if (winners.length > 3) return `${winners.length} players tie, with ${count(best, "point")}`;
  return `${series(winners)} ${winners.length > 1 ? "tie" : "wins"}, with ${count(best, "point")}`;
}
