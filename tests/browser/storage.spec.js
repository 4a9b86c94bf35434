import { expect, found, named, test, type } from "./support.js";

const HIVE = "puzzle LYCENTX; export page.html";
const KEY = "wordgames:bee:lcentxy";
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

async function store(page, text) {
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
  await page.reload();
}

test("words outlast a reload, a second tab and a new export", async ({ page, open, context }) => {
  await open(HIVE);
  await type(page, "cell");
  const other = await context.newPage();
  await other.goto(page.url());
  await type(other, "lynx");
  await expect(found(page)).toHaveText(["cell", "lynx"]);
  await type(page, "tell");
  await other.reload();
  await expect(found(other)).toHaveText(["cell", "lynx", "tell"]);

  await open("ban lynx; puzzle LXTNECY; export page.html title=Again");
  await type(page, "yell");
  await expect(found(page)).toHaveText(["cell", "tell", "yell"]);
  await open("booklet page.html LYCENTX");
  await expect(found(page)).toHaveText(["cell", "lynx", "tell", "yell"]);
  await open("puzzle CLYENTX; export page.html");
  await expect(found(page)).toHaveCount(0);
});

test("a board keeps its words when it is exported turned", async ({ page, open }) => {
  await open("boggle rules time=0; board qie/ltx/zbk; export page.html");
  await type(page, "quit");
  await open("boggle rules time=0; board qie/ltx/zbk; rotate; export page.html");
  await expect(found(page)).toHaveText(["quit"]);
});

test("version 1 of the storage opens whole", async ({ page, open }) => {
  const entry = `{"version":1,"begun":"2027-01-02","words":["cell","tell"],"overtime":[],"shown":["tell"],"sent":[],"milliseconds":0,"extraMilliseconds":0,"goalSeconds":0,"isTimeUp":false,"isInOvertime":false,"hasGivenUp":false,"hasUsedHints":true,"codes":[["Ann","wg100qqnh6d57drgzv3x7x2f4qtbkpfcj"]]}`;
  await open(HIVE);
  await store(page, entry);
  await expect(page.locator(".comparison")).toContainText("hints and 1 revealed word");
  await type(page, "yell");
  expect(await stored(page)).toBe(entry.replace('"tell"]', '"tell","yell"]'));
});

test("version 1 of a board's storage and of the streak opens whole", async ({ page, open }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 3, 12));
  await open("booklet page.html qie/ltx/zbk LYCENTX start=2027-01-03");
  const entries = {
    "wordgames:boggle:E X K/I T B/Q L Z": `{"version":1,"begun":"2027-01-03","words":["quilt"],"overtime":["quit"],"shown":[],"sent":[],"milliseconds":180000,"extraMilliseconds":9000,"goalSeconds":0,"isTimeUp":true,"isInOvertime":true,"hasGivenUp":true,"hasUsedHints":false,"codes":[]}`,
    "wordgames:days": `{"version":1,"days":["2027-01-01","2027-01-02","2027-01-03"]}`,
  };
  await page.evaluate((entries) => Object.assign(localStorage, entries), entries);
  await page.reload();
  await expect(found(page)).toHaveText([/quilt/, /quit/]);
  await named(page, "All puzzles").tap();
  await expect(page.locator(".streak b")).toHaveText("3 days");
});

test("whatever is in storage, the game plays and text stays text", async ({ page, open }) => {
  await open(HIVE);
  const markup = "<img src=x onerror=alert(1)>";
  const codes = [[markup, "wg100qqnh6d57drgzv3x7x2f4qtbkpfcj"], ["Bob", "wg1zz"], [1], null];
  const odd = {
    words: [markup, 3, null, ["x"]],
    shown: 7,
    begun: markup,
    milliseconds: -1e99,
    codes,
  };
  for (const text of ["", "{", "null", "7", '"words"', "[[]]", JSON.stringify(odd)]) {
    await store(page, text);
    await type(page, "cell");
    await expect(found(page)).toHaveText(["cell"]);
    expect(JSON.parse(await stored(page)).words).toContain("cell");
  }
  await expect(page.locator(".comparison")).toContainText(markup);
});

test("a later version's entry is left as it is", async ({ page, open }) => {
  await open(HIVE);
  await store(page, '{"version":2}');
  await type(page, "cell");
  await expect(page.getByRole("alert")).toContainText("will not keep");
  expect(await stored(page)).toBe('{"version":2}');
});

test("with full storage the game plays, says so, and catches up", async ({ page, open }) => {
  await open(HIVE);
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(size, "x".repeat(size));
      } catch {}
    }
  });
  await type(page, "cell");
  await expect(page.getByRole("alert")).toContainText("will not keep");
  await page.evaluate(() => localStorage.clear());
  await type(page, "tell");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(found(page)).toHaveText(["cell", "tell"]);
});
