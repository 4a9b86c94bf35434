import { expect, giveUp, named, sharedText, takeCode, test, type } from "./support.js";

test("the terminal takes a page's result, and a page the terminal's", async ({
  page,
  open,
  engine,
}) => {
  await page.clock.setFixedTime(new Date("2027-01-02T07:00Z"));
  await open("bee daily 2027-01-01; export page.html");
  await type(page, "cram", "mania");
  const text = await sharedText(page);
  expect(text).toBe(engine("bee daily 2027-01-01; guess cram mania; share").text);
  const marked = engine(`bee daily 2027-01-01; guess code=${JSON.stringify(text)} as=Ann`);
  expect([marked.count, marked.score]).toEqual([2, 6]);

  const others = engine("board qie/ltx/zbk; guess quit; share").text;
  const own = engine("bee daily 2027-01-01; shuffle; guess cram mama; hint; share").text;
  await takeCode(
    page,
    `${others}\n\n${own.slice(0, -9)}-\n> ${own.slice(-9).toUpperCase()}.`,
    "Bob",
  );
  await expect(page.getByRole("row", { name: "Help" })).toHaveText("Helpnonehints");
  expect(await page.locator("body").innerHTML()).not.toContain("mama");
  await giveUp(page);
  await expect(page.getByLabel("Only Bob")).toHaveText("mama");
});

test("a day's puzzle that is played late, or with other words, says so", async ({ page, open }) => {
  await page.clock.setFixedTime(new Date("2027-01-02T09:00Z"));
  await open("bee daily 2027-01-01; export page.html");
  expect(await sharedText(page)).toContain("Spelling Bee 2027-01-01, played late\n");
  await open("load dictionary common; bee daily 2027-01-01; export page.html");
  expect(await sharedText(page)).toContain("Spelling Bee\n");
});

test("a bad code is refused with its cause", async ({ page, open, engine }) => {
  await open("puzzle LYCENTX; export page.html");
  const { code } = engine("puzzle LYCENTX; guess cell; share");
  const causes = [
    ["<b>hello</b>", "not a result code"],
    [code.slice(0, -1), "damaged"],
    [`${code.slice(0, 20)}z${code.slice(21)}`, "damaged"],
    ["wg1", "damaged"],
    [code.replace("wg1", "wg2"), "later version"],
    [engine("puzzle RAEGINT; share").code, "another puzzle"],
    [engine("ban lynx; puzzle LYCENTX; share").code, "another word list"],
  ];
  for (const [message, cause] of causes) {
    await takeCode(page, message, "Ann");
    await expect(page.locator(".refusal")).toContainText(cause);
    await named(page, "Close").tap();
  }
  await expect(page.locator(".comparison")).toHaveCount(0);
});

test("a link opens its puzzle and spoils nothing", async ({ page, engine, site }) => {
  engine("booklet page.html RAEGINT LYCENTX");
  await page.goto(`${site}/page.html#2`);
  await type(page, "xylene");
  await named(page, "Share").tap();
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await named(page, "Copy link").tap();
  const link = await page.evaluate(() => getSelection().toString());
  expect(link).toBe(`${site}/page.html#${engine("puzzle LYCENTX; guess xylene; share").code}`);

  await expect(page.locator(".result")).toHaveText(/^Spelling Bee: Puzzle 2\nwordgames/);
  await page.goto(link);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator(".comparison")).toHaveCount(0);

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await named(page, "Close").tap();
  await type(page, "cell");
  await page.reload();
  await expect(page.getByRole("row", { name: "Points" })).toHaveText("Points16");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await page.locator("body").innerHTML()).not.toContain("xylene");
  await giveUp(page);
  await expect(page.getByLabel("Only Friend")).toHaveText("xylene");

  await page.goto(`${link.slice(0, -3)}<b>`);
  await expect(page.getByRole("dialog")).toContainText("damaged");
});
