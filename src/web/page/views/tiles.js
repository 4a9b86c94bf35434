// The tiles of a board are drawn here, and a finger's way across them becomes a path.

/** @import { BoardView, Grid } from "./types.js" */
import { touches } from "../trace.js";
import { animate, html, native, onPress, spoken, svg } from "./dom.js";

/** A swipe takes a tile only this near its middle, so that a diagonal misses the two beside it. */
const REACH = 0.4;

/**
 * @typedef {object} TileOptions
 * @property {() => boolean} isOpen
 * @property {(path: number[], isByPointer: boolean) => void} onPath
 * @property {() => void} onSwipeEnd
 */

export class Tiles {
  /** @type {number[]} */
  path = [];
  /** @type {number[]} The cells stand in this order once the board has been turned. */
  order;
  /** @type {{ id: number, x: number, y: number, hasMoved: boolean, wasLast: boolean } | null} */
  touch = null;
  line = svg("polyline", {});
  overlay = svg("svg", { class: "path", "aria-hidden": "true" }, this.line);
  element = html("div", { class: "tiles", role: "group", "aria-label": "Board" });

  /** @param {Grid} grid @param {TileOptions} options @param {AbortSignal} signal */
  constructor(grid, options, signal) {
    this.grid = grid;
    this.options = options;
    this.columns = grid.columns;
    this.order = grid.tiles.map((_, cell) => cell);
    this.cells = grid.tiles.map((tile, cell) => {
      if (!tile) return html("span", { class: "tile blocked" });
      const made = html("button", { type: "button", class: "tile" }, native(tile.face));
      made.classList.toggle("pair", tile.face.length > 1);
      made.append(html("small", { "aria-hidden": "true" }), spoken(""));
      onPress(made, (pointer) => this.press(cell, pointer));
      return made;
    });
    addEventListener("pointermove", (event) => this.move(event), { signal });
    addEventListener("pointerup", (event) => this.lift(event), { signal });
    addEventListener("pointercancel", (event) => this.lift(event), { signal });
    this.element.addEventListener("keydown", (event) => this.moveFocus(event));
    // Safari would take a swipe from the edge of the screen as a wish to go back a page.
    const hold = (/** @type {Event} */ event) =>
      this.element.closest(".over") || event.preventDefault();
    this.element.addEventListener("touchstart", hold, { passive: false });
    this.lay();
  }

  get rows() {
    return this.order.length / this.columns;
  }

  /** Gives the board a quarter turn clockwise. */
  turn() {
    const { order, rows, columns } = this;
    const from = (/** @type {number} */ at) =>
      (rows - 1 - (at % rows)) * columns + Math.floor(at / rows);
    this.order = order.map((_, at) => order[from(at)] ?? 0);
    this.columns = rows;
    this.lay();
    animate(this.element, [{ rotate: "-90deg", scale: 0.8 }, {}], { duration: 260 });
  }

  lay() {
    const cells = this.order.flatMap((cell) => this.cells[cell] ?? []);
    this.takeTab(cells.find((cell) => cell.matches("button")));
    this.overlay.setAttribute("viewBox", `0 0 ${this.columns} ${this.rows}`);
    this.element.replaceChildren(...cells, this.overlay);
    this.showPath(this.path);
  }

  /**
   * Tab stops at one tile, and the arrow keys reach the others.
   * @param {Element | undefined} tile
   */
  takeTab(tile) {
    for (const cell of this.cells)
      if (cell.matches("button")) cell.tabIndex = cell === tile ? 0 : -1;
  }

  /** @param {number} cell */
  placeOf(cell) {
    const at = this.order.indexOf(cell);
    return { column: at % this.columns, row: Math.floor(at / this.columns) };
  }

  /** @param {number[]} path */
  showPath(path) {
    this.path = path;
    for (const [cell, tile] of this.cells.entries()) {
      if (!this.grid.tiles[cell]) continue;
      tile.setAttribute("aria-pressed", String(path.includes(cell)));
      tile.classList.toggle("first", cell === path[0]);
    }
    const points = path
      .map((cell) => this.placeOf(cell))
      .map(({ column, row }) => [column + 0.5, row + 0.5]);
    this.line.setAttribute("points", points.join(" "));
  }

  /** @param {BoardView["counts"]} counts */
  showCounts(counts) {
    this.element.classList.toggle("counted", counts !== null);
    for (const [cell, tile] of this.cells.entries()) {
      const [, figures, label] = tile.children;
      if (!figures || !label) continue;
      const { row, column } = this.placeOf(cell);
      const own = counts?.[cell];
      const use = own ? `, starts ${own.starts} and is in ${own.uses}` : "";
      figures.textContent = own?.uses ? `${own.starts}/${own.uses}` : "";
      label.textContent = `, row ${row + 1}, column ${column + 1}${use}`;
      tile.classList.toggle("spent", own?.uses === 0);
    }
  }

  /** @param {number} cell */
  mayFollow(cell) {
    const last = this.path.at(-1);
    return (
      last !== undefined && !this.path.includes(cell) && touches(this.grid.columns, last, cell)
    );
  }

  /** @param {number} cell @param {PointerEvent | null} pointer */
  press(cell, pointer) {
    if (!this.options.isOpen()) return;
    const { path } = this;
    const wasLast = cell === path.at(-1);
    // A finger on the last tile may be about to swipe on from it, so that goes only when it lifts.
    const kept = path.indexOf(cell) + (wasLast && !pointer ? 0 : 1);
    const onward = this.mayFollow(cell) ? [...path, cell] : [cell];
    this.options.onPath(path.includes(cell) ? path.slice(0, kept) : onward, pointer !== null);
    this.touch = pointer && {
      id: pointer.pointerId,
      ...this.pointOf(pointer),
      hasMoved: false,
      wasLast,
    };
  }

  /**
   * Gives where the pointer is, counted in tiles.
   * @param {PointerEvent} event
   */
  pointOf({ clientX, clientY }) {
    const { left, top, width } = this.element.getBoundingClientRect();
    const pitch = width / this.columns;
    return { x: (clientX - left) / pitch, y: (clientY - top) / pitch };
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { touch } = this;
    if (touch?.id !== event.pointerId || !this.options.isOpen()) return;
    const { x, y } = this.pointOf(event);
    // A quick finger crosses whole tiles between two events.
    const steps = Math.ceil(Math.hypot(x - touch.x, y - touch.y) / 0.1);
    for (let step = 1; step <= steps; step++) {
      const cell = this.cellAt(
        touch.x + ((x - touch.x) * step) / steps,
        touch.y + ((y - touch.y) * step) / steps,
      );
      if (cell === undefined) continue;
      if (cell === this.path.at(-2)) this.options.onPath(this.path.slice(0, -1), true);
      else if (this.mayFollow(cell)) this.options.onPath([...this.path, cell], true);
      else continue;
      touch.hasMoved = true;
    }
    Object.assign(touch, { x, y });
  }

  /** @param {number} x @param {number} y */
  cellAt(x, y) {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const isNear = Math.hypot(x - column - 0.5, y - row - 0.5) <= REACH;
    const cell = this.order[row * this.columns + column];
    const isOnTile = isNear && column >= 0 && column < this.columns && this.grid.tiles[cell ?? -1];
    return isOnTile ? cell : undefined;
  }

  /** @param {PointerEvent} event */
  lift(event) {
    const { touch } = this;
    if (touch?.id !== event.pointerId) return;
    this.touch = null;
    if (event.type === "pointercancel") return;
    if (touch.hasMoved && this.path.length > 1) this.options.onSwipeEnd();
    else if (touch.hasMoved || touch.wasLast) this.options.onPath(this.path.slice(0, -1), true);
  }

  /** @param {KeyboardEvent} event */
  moveFocus(event) {
    const { columns } = this;
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!by) return;
    event.preventDefault();
    const cells = [...this.element.children];
    let at = cells.findIndex((cell) => cell.matches(":focus")) + by;
    while (cells[at]?.matches(".blocked")) at += by;
    const next = cells[at];
    if (!(next instanceof HTMLButtonElement)) return;
    this.takeTab(next);
    next.focus();
  }
}
