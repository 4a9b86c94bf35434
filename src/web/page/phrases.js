// These small pieces of English are worded as the terminal words them.

/** @param {number} number @param {string} noun */
export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {number} words @param {number} points */
export function tally(words, points) {
  return `${count(words, "word")}; ${count(points, "point")}`;
}

/** @param {number} seconds */
export function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {string[]} items */
export function series(items) {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/**
 * A letter may take two units of a JavaScript string.
 * @param {string} word
 */
export function lengthOf(word) {
  return [...word].length;
}
