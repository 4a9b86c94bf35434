// A page stands alone, wherever it is put and whatever text it was given.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, found, named, test, type } from "./support.js";

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  test(`it plays in a frame ${sandbox}`, async ({ page, engine, folder, site }) => {
    engine("booklet page.html RAEGINT LYCENTX");
    const frame = `<iframe src="page.html" ${sandbox} width="360" height="640"></iframe>`;
    const head =
      '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">';
    writeFileSync(join(folder, "article.html"), head + frame);
    await page.goto(`${site}/article.html`);
    const inner = page.frameLocator("iframe");
    await inner.getByText("Puzzle 2").tap();
    await inner.locator(".hive").waitFor();
    await page.keyboard.type("cell\n");
    await expect(found(inner)).toHaveText(["cell"]);
    await expect(inner.getByRole("alert")).toHaveCount(sandbox ? 1 : 0);
    await named(inner, "All puzzles").tap();
    await expect(inner.getByRole("listitem").last()).toContainText("1 word");
  });
}

test("its policy forbids any request", async ({ browser, engine, site }) => {
  engine("puzzle LYCENTX; export page.html");
  const page = await browser.newPage();
  await page.goto(`${site}/page.html`);
  await expect(page.evaluate(() => fetch("/page.html"))).rejects.toThrow("Failed to fetch");
  await page.close();
});

test("users' text stays text", async ({ page, open, folder }) => {
  const text = "</title></script><img src=x onerror=alert(1)> &amp; <!-- שלום 🐝";
  // The reader of lists drops tags, and gives back those that were escaped.
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  writeFileSync(
    join(folder, "list.csv"),
    `word,meaning\ncell,"${escaped}"\nlynx,cat\nexcellently,well\n`,
  );
  const options = `title="${text}" labels=["${text}"] rules="${text}"`;
  await open(`load dictionary list.csv definitions=meaning; booklet page.html LYCENTX ${options}`);
  await expect(page).toHaveTitle(text);
  await expect(page.locator(".bar bdi")).toHaveText([text, text]);
  await type(page, "cell");
  await named(page, "cell").tap();
  await expect(page.locator(".meaning")).toContainText(text);
  await named(page, "How to play").tap();
  await expect(page.getByRole("dialog")).toContainText(text);
});

test("a list's language sets the page's, and its spellings show", async ({
  page,
  open,
  folder,
}) => {
  writeFileSync(join(folder, "fr.txt"), "élève\nlevée\nconstructor\n");
  await open("load dictionary fr.txt language=fr; puzzle ELVRSTA; export page.html");
  await type(page, "eleve");
  await expect(found(page)).toHaveText(["élève"]);
  await expect(found(page)).toHaveAttribute("lang", "fr");
  await expect(page.locator("html")).toHaveAttribute("dir", "ltr");
  writeFileSync(join(folder, "he.txt"), "שלום\nאהבה\n");
  await open("load dictionary he.txt language=he; puzzle מאבהולש; export page.html");
  await expect(page.locator("html")).toHaveAttribute("lang", "he");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
});
