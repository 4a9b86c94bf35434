// Five dice lie in a row. Those that are kept stay in their places when the others are rolled.

import { animate, button, svg } from "../views/dom.js";

/** Each face has its pips at these places of a three by three grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export class DiceRow {
  /** A die that has not been rolled shows 0. */
  faces = [0, 0, 0, 0, 0];
  held = this.faces.map(() => false);

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.dice = this.faces.map((_, place) => button({ class: "die" }, () => this.toggle(place)));
  }

  get heldFaces() {
    return this.faces.filter((_, place) => this.held[place]).sort();
  }

  /** @param {number} place */
  toggle(place) {
    this.held[place] = !this.held[place];
    this.onChange();
  }

  /**
   * Holds just these faces, and where it has the choice, the dice that are held already.
   * @param {number[]} faces
   */
  hold(faces) {
    const places = [...this.faces.keys()].sort(
      (a, b) => Number(this.held[b]) - Number(this.held[a]),
    );
    this.held.fill(false);
    for (const face of faces) {
      const place = places.find((own) => this.faces[own] === face && !this.held[own]);
      if (place !== undefined) this.held[place] = true;
    }
  }

  /** @param {number[]} faces @param {number[]} kept @param {boolean} isRolled */
  lay(faces, kept, isRolled) {
    if (isRolled || String([...this.faces].sort()) !== String(faces)) {
      this.hold(kept);
      const others = [...faces];
      for (const face of this.heldFaces) others.splice(others.indexOf(face), 1);
      this.faces = this.faces.map((face, place) =>
        this.held[place] ? face : (others.shift() ?? 0),
      );
    }
    this.hold(kept);
    for (const [place, die] of this.dice.entries()) {
      const tumble = [{ rotate: `${place % 2 ? 200 : -200}deg`, scale: 0.4, opacity: 0.3 }, {}];
      if (isRolled && !this.held[place]) animate(die, tumble, { duration: 300 + 30 * place });
    }
  }

  /** @param {boolean} mayHold */
  draw(mayHold) {
    for (const [place, die] of this.dice.entries()) {
      const face = this.faces[place] ?? 0;
      const pip = (/** @type {number} */ at) =>
        svg("circle", { cx: at % 3, cy: Math.floor(at / 3), r: 0.36 });
      if (die.dataset.face !== String(face))
        die.replaceChildren(
          svg(
            "svg",
            { viewBox: "-1 -1 4 4", "aria-hidden": "true" },
            ...(PIPS[face] ?? []).map(pip),
          ),
        );
      die.dataset.face = String(face);
      die.setAttribute("aria-label", face ? `Die showing ${face}` : "Die, not rolled");
      die.setAttribute("aria-pressed", String(this.held[place]));
      die.disabled = !mayHold;
    }
  }
}
