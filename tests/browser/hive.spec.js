import { draft, expect, found, giveUp, named, sharedText, test, type } from "./support.js";

const HIVE = "puzzle LYCENTX; export page.html";
const cell = (page, letter) =>
  page.locator(".cell", { has: page.getByText(letter, { exact: true }) });

test("a hive is played to its end by touch", async ({ page, open, engine }) => {
  await open(HIVE);
  await expect(page.getByLabel("Found words")).toBeVisible();
  for (const letter of "CEX") await cell(page, letter).tap();
  await named(page, "Delete").tap();
  const before = await page.locator(".cell bdi").allTextContents();
  await named(page, "Shuffle").tap();
  const after = await page.locator(".cell bdi").allTextContents();
  expect([after[0], after.toSorted()]).toEqual(["L", before.toSorted()]);
  expect(after).not.toEqual(before);
  await expect(draft(page)).toHaveText("CE");
  await named(page, "Enter").tap();
  await expect(page.getByRole("status")).toHaveText("ce: shorter than 4 letters");

  const { words } = engine("puzzle LYCENTX; solve");
  for (const word of words) {
    for (const letter of word.toUpperCase()) await cell(page, letter).tap();
    await named(page, "Enter").tap();
    if (word === "excellently")
      await expect(page.getByRole("status")).toContainText("+18 Pangram!");
  }
  await expect(page.locator(".rank")).toContainText("Queen Bee");
  await expect(found(page)).toHaveText(words);
  expect(await sharedText(page)).toBe(
    engine(`puzzle LYCENTX; guess ${words.join(" ")}; share`).text,
  );
});

test("clues give more each time, and a revealed word is admitted", async ({
  page,
  open,
  engine,
}) => {
  await open(HIVE);
  await named(page, "Clue").tap();
  for (const step of ["More", "More", "More", "Reveal"]) {
    const before = await page.locator(".clue").textContent();
    await named(page, step).tap();
    await expect(page.locator(".clue")).not.toHaveText(before);
  }
  await expect(page.locator(".blanks")).toHaveText("TELL");
  await type(page, "tell");
  await expect(page.locator(".clue")).toHaveCount(0);
  expect(await sharedText(page)).toBe(
    engine("puzzle LYCENTX; hint reveal; guess tell; share").text,
  );
});

test("the answers come only after a confirmed giving up", async ({ page, open }) => {
  await open(HIVE);
  await named(page, "Give up").tap();
  await named(page, "Not yet").tap();
  expect(await page.locator("body").innerHTML()).not.toContain("xylene");
  await giveUp(page);
  await named(page, "lynx").tap();
  await expect(page.locator(".meaning")).toContainText("cat");
  await page.reload();
  await type(page, "lynx");
  await expect(found(page)).toHaveCount(0);
});

test("a scroll that begins on the hive types nothing", async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 400 });
  await open(HIVE);
  const { x, y } = await cell(page, "N").boundingBox();
  const touch = await page.context().newCDPSession(page);
  for (const [at, type] of ["touchStart", "touchMove", "touchMove", "touchMove"].entries()) {
    const touchPoints = [{ x: x + 30, y: y + 30 - 30 * at }];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await page.waitForFunction(() => scrollY > 0);
  await expect(draft(page)).toHaveText("");
});

test("a meaning names no relative before the end @keyboard", async ({ page, open }) => {
  await open("puzzle TACGINO; export page.html");
  await type(page, "anointing");
  await named(page, "anointing").click();
  await expect(page.locator(".meaning")).toContainText("-ing form");
  await expect(page.locator(".meaning")).not.toContainText(/anoint\b/);
  await page.keyboard.press("Escape");
  await expect(page.locator(".meaning")).toBeEmpty();
  await giveUp(page);
  await named(page, "anointing").click();
  await expect(page.locator(".meaning")).toContainText("form of anoint");
});

test("a hive is played by keys alone @keyboard", async ({ page, open }) => {
  await open(HIVE);
  await page.keyboard.type("Celx");
  await page.keyboard.press("Backspace");
  await type(page, "l", "cell", "cent", "cola");
  await expect(page.getByRole("status")).toHaveText("cola: there is no O in the hive");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(cell(page, "L")).toBeFocused();
  await type(page, "ynx");
  await expect(found(page)).toHaveText(["cell", "lynx"]);

  // A click leaves Enter to the word.
  await page.keyboard.type("tell");
  await named(page, "Shuffle").click();
  await page.keyboard.press("Enter");
  await expect(found(page)).toHaveCount(3);

  for (let tabs = 0; tabs < 13; tabs++) await page.keyboard.press("Tab");
  await expect(named(page, "Give up")).toBeFocused();
  for (const key of ["Enter", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(named(page, "Share your result")).toBeFocused();
});
