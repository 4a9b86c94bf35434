// Words are listed as buttons, each of which tells its meaning.

/** @import { RoundView, Source, Word } from "./types.js" */
import { count, tally } from "../phrases.js";
import { button, html, iconButton, native, redrawing, spoken } from "./dom.js";

export class WordLists {
  /** A screen reader tells what is put here. */
  meaning = html("div", { class: "meaning", "aria-live": "polite" });

  /**
   * @param {Source<unknown>} source
   * @param {string} mark This says what a marked word is.
   * @param {(letters: string) => void} onPick It is given no letters when the meaning is closed.
   */
  constructor(source, mark, onPick) {
    this.source = source;
    this.mark = mark;
    this.onPick = onPick;
  }

  /** @param {Word} word @param {HTMLElement} opener */
  async explain({ letters, spelling, points, isMarked, note, meaning: known }, opener) {
    const close = () => {
      this.closeMeaning();
      this.onPick("");
      opener.focus({ preventScroll: true });
    };
    for (const place of [opener, this.meaning])
      place.onkeydown = ({ key }) => void (key === "Escape" && close());
    const facts = [count(points, "point"), isMarked && this.mark, note].filter(Boolean);
    const lack =
      note === "bonus" ? "It is real, but not one of the answers." : "There is no definition.";
    const head = [html("b", {}, native(spelling)), " ", html("small", {}, facts.join(" · "))];
    const text = html("span", {});
    this.meaning.replaceChildren(
      html("p", {}, ...head, html("br", {}), text),
      iconButton("close", "Close the meaning", close),
    );
    this.onPick(letters);
    const meaning = known ?? (await this.source.define?.(letters));
    text.append(meaning ? native(meaning) : lack);
  }

  closeMeaning() {
    this.meaning.replaceChildren();
  }

  /** @param {Word[]} words */
  items(words) {
    return words.map((word) => {
      const note = word.note || (word.isMarked ? this.mark : "");
      const style = { class: `${word.note} ${word.isMarked ? "marked" : ""}` };
      const finder = word.finder && html("small", {}, spoken(", found by "), word.finder);
      const label = [native(word.spelling), note && spoken(`, ${note}`), finder];
      /** @type {HTMLElement} */
      const opener = button(style, () => this.explain(word, opener), ...label);
      return html("li", {}, opener);
    });
  }

  /** @param {string} label @param {Word[]} words */
  list(label, words) {
    return html("ul", { class: "words", "aria-label": label }, ...this.items(words));
  }

  /** @param {string} heading */
  foundCard(heading) {
    const total = html("span", {});
    const list = this.list("Found words", []);
    const card = html("section", { class: "card" }, html("h2", {}, heading, total), list);
    const drawList = redrawing(list, (/** @type {Word[]} */ words) => this.items(words));
    const draw = (/** @type {RoundView} */ view) => {
      total.textContent = tally(view.words, view.score);
      drawList(view.found);
    };
    return { card, draw };
  }

  /** @param {string} heading @param {Word[]} words @param {boolean} isFolded */
  missedCard(heading, words, isFolded) {
    if (words.length === 0) return null;
    const title = [heading, html("span", {}, count(words.length, "word"))];
    const [tag, top] = isFolded
      ? [/** @type {const} */ ("details"), html("summary", {}, ...title)]
      : [/** @type {const} */ ("section"), html("h2", {}, ...title)];
    return html(tag, { class: "card" }, top, this.list(heading, words));
  }
}
