// The page rules as the engine does, on thousands of seeded guesses.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, named, runIn, sharedText, test } from "./support.js";

function chance(seed) {
  let state = seed;
  return (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
}

const MIXED = "Th A R S/I N _ Qu/S T O E/A L In T";

// Each case has its setup, the characters that are typed, and those of a made-up list.
const CASES = [
  ["puzzle RAEGINT", "raegintRAéñßo"],
  ["allow tracta; ban cart, tact; load dictionary common; puzzle TACIRNO", "tacirnoÇœe"],
  ["load dictionary standard spelling=british; puzzle OCLURED", "ocluredÖ"],
  ["load puzzle own.json", "lycentxa"],
  ["load dictionary list.txt language=de; puzzle SAÄENRÜ", "saäenrüßẞÄÉö", "saäenrüß"],
  ["load dictionary list.txt language=tr; puzzle aıiklmş", "aıiklmşIİŞâs", "aıiklmş"],
  ["load dictionary list.txt language=el; puzzle αεικοστ", "αεικοστςΣάΌϊ", "αεικοστ"],
  ["load dictionary list.txt language=he; puzzle מאבהולש", "מםאבהולשן", "מאבהולש"],
  ["board pers/latg/sine/ters", "perslatginÉßo"],
  [`boggle rules min=4 scoring=super-big; board "${MIXED}"`, "tharsinquoel"],
  ["boggle rules q=plain; ban tie; board qie/utx/asr", "qieutxasr"],
  ["load dictionary list.txt language=tr; board aıi/klm/şai", "aıiklmşIİ", "aıiklmş"],
];

for (const [number, [setup, typeable, alphabet]] of CASES.entries()) {
  test(setup, async ({ page, folder, engine, open }) => {
    const pick = chance(number + 1);
    const madeUp = (letters) =>
      Array.from({ length: pick([2, 3, 4, 4, 4, 5, 6]) }, () => pick([...letters])).join("");
    const list = Array.from({ length: 600 }, () => madeUp(alphabet ?? "a"));
    writeFileSync(join(folder, "list.txt"), list.join("\n"));
    const answers = "cell cycle elect excel lent lynx tell yell xylyl excellently".split(" ");
    writeFileSync(join(folder, "own.json"), JSON.stringify({ letters: "LYCENTX", answers }));
    const start = `boggle rules time=0; ${setup}`;
    const real = engine(`${start}; solve`).words;
    const wider = alphabet
      ? list
      : engine(
          `${start.replace("load puzzle own.json", "puzzle LYCENTX")}; load dictionary large; solve`,
        ).words;
    const slip = (word) => word.replace(pick([...word]), pick([...typeable]));
    const makers = [
      () => pick(real),
      () => pick(real).toUpperCase(),
      () => pick(wider),
      () => slip(pick(real)),
      () => madeUp(typeable),
    ];
    // One long word stays unfound, or the puzzle would end.
    const kept = engine(`${start}; solve`).goal?.[0] ?? real[0];
    const rule = (guesses) =>
      runIn(folder, [start, ...guesses.map((word) => `guess "${word}"`)].join("\n")).slice(
        -guesses.length,
      );
    const all = Array.from({ length: 400 }, () => pick(makers)());
    const trial = rule(all).map(({ accepted, rejected }) => [
      ...accepted,
      ...Object.keys(rejected),
    ]);
    const guesses = all.filter((_, at) => !trial[at].includes(kept));
    const expected = rule(guesses).map(({ accepted, bonus, rejected, count, score }, at) => {
      const kind = accepted.length
        ? "accepted"
        : bonus.length
          ? "bonus"
          : Object.values(rejected)[0];
      return [guesses[at], kind, count, score];
    });
    expect(new Set(expected.map(([, kind]) => kind)).size).toBeGreaterThanOrEqual(5);

    await open(`${start}; export page.html`);
    const ruled = await page.evaluate(async (guesses) => {
      const rulings = [];
      for (const word of guesses) {
        for (const key of [...word, "Enter"])
          document.dispatchEvent(new KeyboardEvent("keydown", { key }));
        await new Promise(queueMicrotask);
        const tally = document.querySelector(".card h2 span").textContent.match(/\d+/g);
        rulings.push([
          word,
          document.querySelector("[role=status]").dataset.ruling,
          ...tally.map(Number),
        ]);
      }
      return rulings;
    }, guesses);
    expect(ruled).toEqual(expected);

    const played = `${start}; guess ${guesses.map((word) => `"${word}"`).join(" ")}`;
    expect(await sharedText(page)).toBe(engine(`${played}; share`).text);
    await named(page, "Clue").tap();
    const { first, length, clue } = engine(`${played}; hint clue`);
    await expect(page.locator(".clue")).toContainText(
      `${length} letters, starting with ${first}${clue ?? ""}`,
    );
    if (setup.includes("board")) {
      await named(page, "Tile counts").tap();
      const { starts, uses } = engine(`${played}; hint tiles`);
      const counts = uses.flat().map((own, cell) => (own ? `${starts.flat()[cell]}/${own}` : ""));
      const shown = page
        .locator(".tile")
        .evaluateAll((all) => all.map((own) => own.children[1]?.textContent ?? ""));
      expect(await shown).toEqual(counts);
    } else {
      await named(page, "Hint grid").tap();
      const { pairs } = engine(`${played}; hint`);
      const shown = await page.locator(".pairs li").allTextContents();
      const language = await page.locator("html").getAttribute("lang");
      expect(
        shown.map((text) => text.toLocaleLowerCase(language).replace("ς", "σ")).sort(),
      ).toEqual(
        Object.entries(pairs)
          .map((own) => own.join(" "))
          .sort(),
      );
    }
  });
}
