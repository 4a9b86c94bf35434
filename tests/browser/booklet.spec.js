import { expect, giveUp, named, test, type } from "./support.js";

const rows = (page) => page.getByLabel("Puzzles", { exact: true }).getByRole("listitem");

test("the contents tell how far each puzzle has come", async ({ page, open }) => {
  await open("booklet page.html LYCENTX qie/ltx/zbk labels=Hive,Board");
  await expect(page).toHaveTitle("Spelling Bee and Boggle");
  await expect(rows(page)).toHaveText([/1. Hive.*Not begun/, /2. Board.*Not begun/]);
  await page.getByText("2. Board").tap();
  await type(page, "", "quilt");
  await page.goBack();
  await page.getByText("1. Hive").tap();
  await page.locator(".hive").waitFor();
  await type(page, "cycle");
  await giveUp(page);
  await named(page, "All puzzles").tap();
  await expect(rows(page)).toHaveText([
    /Finished: Moving Up, 1 word/,
    /1 of 6 goal words, 2 points/,
  ]);
});

test("one puzzle opens each day, by the reader's calendar", async ({ page, open }) => {
  // The clocks go forward on the 14th, and each evening here is the next day in UTC.
  const visit = async (day, fragment = "") => {
    await page.clock.setFixedTime(new Date(`2027-03-${day}T23:30-07:00`));
    await page.goto(`${page.url().split("#")[0]}#${fragment}`);
    await page.reload();
  };
  const streak = async (text) => {
    await named(page, "All puzzles").tap();
    await expect(page.locator(".streak b")).toHaveText(text);
  };
  await open("booklet page.html LYCENTX CLYENTX ELYCNTX TLYCENX NLYCETX start=2027-03-13");
  await visit(12);
  await expect(page.getByText("The first puzzle opens on Sat, 13 Mar 2027.")).toBeVisible();
  for (const day of [13, 14]) {
    await visit(day);
    await expect(page.locator(".bar p")).toContainText(`${day} Mar`);
    await type(page, "cell");
  }
  await streak("2 days");
  await visit(15);
  await streak("2 days");
  await visit(15, "4");
  await expect(page.getByRole("alert")).toHaveText("That puzzle has not opened yet.");
  await expect(rows(page)).toHaveText([/15 Mar.*Today/, /14 Mar/, /13 Mar/]);

  await visit(16, "3");
  await type(page, "cell");
  await giveUp(page);
  await expect(named(page, "xylene")).toBeVisible();
  await streak("0 days");
  await visit(16);
  await type(page, "tell");
  await streak("1 day");
  await visit(20);
  await expect(rows(page)).toHaveCount(5);
});

test("a new day and a new upload go on with the streak", async ({ page, open }) => {
  await page.clock.setFixedTime(new Date("2027-05-30T20:00Z"));
  await open("booklet page.html LYCENTX CLYENTX start=2027-05-30");
  await named(page, "All puzzles").tap();
  await page.getByText("Today").tap();
  await type(page, "cell");
  await page.clock.setFixedTime(new Date("2027-05-31T20:00Z"));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.locator(".bar p")).toContainText("31 May");
  await type(page, "cell");
  await page.clock.setFixedTime(new Date("2027-06-01T20:00Z"));
  await open("booklet page.html TACGINO start=2027-06-01");
  await type(page, "taco");
  await named(page, "All puzzles").tap();
  await expect(page.locator(".streak b")).toHaveText("3 days");
});
