// A phone shows one player's card at a time. All the cards, and the luck and skill, are tables.

/** @import { CardLine, SentYahtzee } from "./types.js" */
import { count } from "../phrases.js";
import { button, dataTable, html, spoken } from "../views/dom.js";
import { capitalized } from "./notices.js";

/** @param {string} name This is a line's name, or a move, as it is typed. */
export function inWords(name) {
  return name
    .replace("three-kind", "3 of a kind")
    .replace("four-kind", "4 of a kind")
    .replaceAll("-", " ");
}

/**
 * @param {CardLine[]} lines @param {number} seat
 * @param {((line: CardLine) => void) | null} fill This is null unless the viewer is to move.
 * @param {{ hasOffers: boolean, picked: string }} look
 */
export function oneCard(lines, seat, fill, { hasOffers, picked }) {
  const row = (/** @type {CardLine} */ line) => {
    const [label, points] = [
      html("span", {}, capitalized(inWords(line.label))),
      line.cells[seat] ?? null,
    ];
    const offer = hasOffers ? line.offer : null;
    if (!offer)
      return html(
        "div",
        { class: `line ${points === null ? "open" : line.kind}` },
        label,
        " ",
        html("b", {}, points ?? spoken("open")),
      );
    const worth = html(
      "b",
      {},
      spoken("for "),
      offer.points,
      offer.bonus > 0 && ` +${offer.bonus}`,
    );
    const looks = [
      "line offer",
      offer.points + offer.bonus === 0 && "zero",
      offer.play === picked && "picked",
    ];
    return button(
      { class: looks.filter(Boolean).join(" "), disabled: !fill },
      () => fill?.(line),
      label,
      " ",
      worth,
    );
  };
  const section = (/** @type {boolean} */ isUpper) =>
    html(
      "div",
      {},
      ...lines.filter((line) => line.isUpper === isUpper && line.kind !== "total").map(row),
    );
  return [section(true), section(false)];
}

/** @param {SentYahtzee} game */
export function allCards({ lines, names, seat }) {
  const cells = (/** @type {CardLine} */ { cells, offer }) =>
    cells.map(
      (points, own) => points ?? (offer && own === seat ? html("i", {}, `+${offer.points}`) : "·"),
    );
  const rows = lines.map((line) => [capitalized(inWords(line.label)), ...cells(line)]);
  const table = dataTable(
    "Score cards",
    [spoken("Box"), ...names.map((name) => html("bdi", {}, name))],
    rows,
  );
  return html(
    "div",
    { class: "wide sheet", tabindex: 0, role: "group", "aria-label": "All cards" },
    table,
  );
}

/** @param {number} points */
function signed(points) {
  const whole = Math.round(points);
  return whole === 0 ? "0" : `${whole > 0 ? "+" : "−"}${Math.abs(whole)}`;
}

/** @param {SentYahtzee} game @param {number} seat This is the viewer's, or -1. */
export function luckAndSkill({ reports, names, lines, perfect }, seat) {
  if (!reports) return [];
  const totals = lines.at(-1)?.cells ?? [];
  const rows = reports.map(({ luck, loss }, own) => [
    html("bdi", {}, names[own]),
    totals[own],
    signed(luck),
    signed(-loss),
  ]);
  const par = Math.round(reports[0]?.par ?? 0);
  const legend = `Perfect play averages ${par}. Luck is what the dice added to that, and skill what the choices lost: 0 is perfect.`;
  const costly = (reports[seat]?.costly ?? []).map(({ turn, dice, played, best, loss }) =>
    html(
      "li",
      {},
      `Turn ${turn}, with ${dice}: `,
      html("b", {}, moveInWords(played)),
      ` cost ${loss.toFixed(1)}. Best was `,
      html("b", {}, moveInWords(best)),
      ".",
    ),
  );
  return [
    html(
      "section",
      { class: "card standings" },
      html("h2", {}, "Luck and skill"),
      dataTable("Luck and skill", ["Player", "Points", "Luck", "Skill"], rows),
      html("p", { class: "faint" }, legend),
      perfect !== null &&
        html("p", {}, `Perfect play scored ${count(perfect, "point")} on these dice.`),
    ),
    costly.length > 0 &&
      html(
        "section",
        { class: "card costly" },
        html("h2", {}, "Your costliest moves"),
        html("ul", {}, ...costly),
      ),
  ];
}

/** @param {string} play */
export function moveInWords(play) {
  return play === "keep" ? "roll all five" : inWords(play);
}
