// Every state fits every screen, in both themes.

import { checker, SCREENS } from "./layout.js";
import { giveUp, named, swipe, takeCode, test, type } from "./support.js";

for (const [screen, [width, height]] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use({ viewport: { width, height }, contextOptions: { reducedMotion: "reduce" } });

    test("the hive", async ({ page, open, engine }) => {
      const check = checker(page, `${screen}-hive`);
      await open('puzzle LYCENTX; export page.html title="The Weekend Hive"');
      await check("new");
      await type(page, "cell", "xylyl", "excellently");
      await check("a pangram");
      await type(page, "excellentlyexcellentlyexcellent", "nececenenecetenece");
      await check("a long refusal");
      await page.keyboard.type("cyclq");
      await named(page, "Clue").tap();
      await named(page, "More").tap();
      await check("a clue");
      await named(page, "Hint grid").tap();
      await check("the grid");
      for (const dialog of ["All ranks", "How to play", "Give up", "Share"]) {
        await page.getByRole("button", { name: dialog }).tap();
        await check(dialog);
        await named(page, "Close").tap();
      }
      await takeCode(page, "hello", "Ann");
      await check("a refused code");
      await named(page, "Close").tap();
      await takeCode(page, engine("puzzle LYCENTX; guess cell lynx; hint; share").code, "Ann");
      await check("a code");
      await giveUp(page);
      await named(page, "elect").tap();
      await check("the answers");
    });

    test("the board", async ({ page, open }) => {
      const check = checker(page, `${screen}-board`);
      await page.clock.install();
      await open("board pers/latg/sine/ters; export page.html");
      await check("covered");
      await named(page, "Start").tap();
      await type(page, "rating");
      await swipe(
        page,
        [
          [0, 0],
          [1, 0],
          [1, 1],
          [1, 2],
          [0, 1],
        ],
        () => check("a swipe"),
      );
      await named(page, "Tile counts").tap();
      await check("the counts");
      await page.getByRole("button", { name: "Pause" }).tap();
      await check("paused");
      await named(page, "Resume").tap();
      await page.clock.fastForward("03:00");
      await check("the time is up");
      await named(page, "Overtime").tap();
      await type(page, "stranger");
      await check("overtime");
      await giveUp(page);
      await page.getByText("plastering").tap();
      await check("the review");
    });

    test("the contents, and odd boards", async ({ page, open }) => {
      const check = checker(page, `${screen}-others`);
      await page.clock.setFixedTime(new Date("2027-05-05T20:00Z"));
      const puzzles = "LYCENTX pers/latg/sine/ters TACGINO qie/ltx/zbk";
      await open(
        `booklet page.html ${puzzles} start=2027-05-03 title="The Harbor Gazette's daily puzzle"`,
      );
      await type(page, "cotton", "contact");
      await check("today's");
      await named(page, "All puzzles").tap();
      await check("the contents");
      const rows = "Th A R S E T/I N _ Qu E L/S T O N E R/A L I T E S/R E D In O P/M A T E R S";
      await open(`boggle rules time=0; board "${rows}"; export page.html`);
      await named(page, "Tile counts").tap();
      await page.keyboard.type("thin");
      await check("six columns");
      await page.addInitScript(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("full", "QuotaExceededError");
        };
      });
      await open(
        `boggle rules time=0; board qiel/txzb; export page.html title=${"Long".repeat(20)}`,
      );
      await type(page, "exit");
      await check("nothing is kept");
    });
  });
}
