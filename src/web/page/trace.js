// The paths of words on a board are found here.

/** @import { Grid } from "./views/types.js" */

/** A board of one letter has more paths for a long word than could ever be tried. */
const MOST_STEPS = 250_000;

/** @param {number} columns @param {number} cell @param {number} other */
export function touches(columns, cell, other) {
  const across = Math.abs((cell % columns) - (other % columns));
  const down = Math.abs(Math.floor(cell / columns) - Math.floor(other / columns));
  return Math.max(across, down) === 1;
}

/**
 * Hands each path of the letters to `isEnough`, in reading order, until one is.
 * @param {Grid} grid
 * @param {string} letters
 * @param {(path: number[]) => boolean} isEnough
 * @param {boolean} mayStopInTile A word that is being typed may end with the Q of Qu.
 * @returns {boolean} Tells whether the search ended within its limit.
 */
export function eachPath({ columns, tiles }, letters, isEnough, mayStopInTile = false) {
  const around = [-columns, 0, columns].flatMap((down) => [down - 1, down, down + 1]);
  const offsets = [...new Set(around)];
  /** @type {number[]} */
  const path = [];
  let steps = 0;
  /** @type {(cell: number, rest: string) => boolean} */
  const visit = (cell, rest) => {
    const own = tiles[cell]?.letters;
    const fits = own && (rest.startsWith(own) || (mayStopInTile && own.startsWith(rest)));
    if (!fits || path.includes(cell) || ++steps > MOST_STEPS) return false;
    path.push(cell);
    const after = rest.slice(own.length);
    const isDone = after
      ? offsets.some((by) => touches(columns, cell, cell + by) && visit(cell + by, after))
      : isEnough(path);
    path.pop();
    return isDone;
  };
  if (letters) tiles.some((_, cell) => visit(cell, letters));
  return steps <= MOST_STEPS;
}

/**
 * Gives no cells if there is no path, and null if there are too many ways to try.
 * @param {Grid} grid @param {string} letters @param {boolean} mayStopInTile
 * @returns {number[] | null}
 */
export function findPath(grid, letters, mayStopInTile = false) {
  /** @type {number[]} */
  const found = [];
  return eachPath(grid, letters, (path) => found.push(...path) > 0, mayStopInTile) ? found : null;
}
