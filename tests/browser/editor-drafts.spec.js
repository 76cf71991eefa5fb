import { clue, Editor } from "./support/editor.js";
import { expect, expectAccessible, test } from "./support/test.js";

const CAGE = clue("cage", "r1c1 r1c2", { sum: 3 });

async function withCage(page) {
  const editor = await Editor.open(page);
  await editor.drag(CAGE.cells);
  await editor.type(CAGE.sum);
  await editor.expectClues([CAGE]);
  return editor;
}

async function sharedText(editor, format) {
  await editor.button("Share").click();
  await editor.page.getByRole("radio", { name: format }).check();
  const field = editor.page.getByLabel("Text to share");
  await expect(field).not.toHaveValue("");
  const text = await field.inputValue();
  await editor.button("Close").click();
  return text;
}

test("drafts outlast a reload and a new puzzle, until they are deleted", async ({ page }) => {
  const editor = await withCage(page);
  await editor.showTab("Details");
  await page.getByLabel("Title").fill("First try");
  await page.getByLabel("Author").fill("Me");
  await editor.button("Use these as the rules text").click();
  await expect(page.getByLabel("Rules text")).toHaveValue(/dashed cage/);

  await Editor.open(page);
  await editor.showTab("Details");
  await expect(page.getByLabel("Author")).toHaveValue("Me");
  await editor.begin(16);
  await editor.choose("Given");
  await editor.press("g");
  await expect(editor.square("r1c1")).toHaveAttribute("data-digit", "G");

  await editor.button("Drafts").click();
  await editor.button("Delete Untitled").click();
  await editor.button("Delete").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(1);
  await page.getByRole("button", { name: /^First try/ }).click();
  await expect(page.locator("[data-cage]")).toHaveCount(1);
});

test("two tabs on one draft keep each other's edits", async ({ page, context }) => {
  const editor = await withCage(page);
  const other = await Editor.open(await context.newPage(), page.url());
  await other.drag("r9c1 r9c2");
  await expect(page.locator("[data-cage]")).toHaveCount(2);
  await editor.drag("r5c1 r5c2");
  await other.expectClues([CAGE, clue("cage", "r9c1 r9c2"), clue("cage", "r5c1 r5c2")]);
});

test("a field that has the focus takes up another tab's words", async ({ page, context }) => {
  const editor = await withCage(page);
  await editor.showTab("Details");
  await page.getByLabel("Title").pressSequentially("One");
  await expect(page).toHaveTitle(/^One/);
  const other = await Editor.open(await context.newPage(), page.url());
  await other.showTab("Details");
  await other.page.getByLabel("Title").fill("One two");
  await expect(page.getByLabel("Title")).toHaveValue("One two");
  await editor.type(" three");
  await expect(other.page.getByLabel("Title")).toHaveValue("One two three");
});

test("a puzzle goes out as a SudokuPad link or ours, and comes back in", async ({
  page,
  browser,
}) => {
  const editor = await withCage(page);
  const ours = await sharedText(editor, /^Link/);
  const theirs = await sharedText(editor, "SudokuPad");
  expect(theirs).toMatch(/^https:\/\/sudokupad\.app\//);
  await editor.begin(4);
  await editor.openText(theirs);
  await editor.expectClues([CAGE]);

  const elsewhere = await browser.newPage();
  await (await Editor.open(elsewhere, ours.replace("#", "editor.html#"))).expectClues([CAGE]);
  await elsewhere.close();
});

test("one click opens the puzzle in the game", async ({ page, context }) => {
  const editor = await withCage(page);
  const opened = context.waitForEvent("page");
  await editor.button("Play-test").click();
  await expect((await opened).locator('[data-cage="r1c1"]')).toBeAttached();
});

test("a broken link is reported, and the editor still works", async ({ page }) => {
  const editor = await Editor.open(page, "editor.html#p1=nonsense");
  await expect(page.locator(".notice")).toContainText("This link cannot be opened");
  await editor.drag("r9c1 r9c2");
  await editor.expectClues([clue("cage", "r9c1 r9c2")]);
});

test("without its server the editor says so, and goes on when it is back", {
  tag: "@server",
}, async ({ page, host }) => {
  const editor = await withCage(page);
  await host.stop();
  await editor.drag("r9c1 r9c2");
  await expect(page.locator(".notice")).toContainText("cannot be reached");
  await host.start();
  await editor.type(9);
  await editor.expectClues([CAGE, clue("cage", "r9c1 r9c2", { sum: 9 })]);
  await expect(page.locator(".notice")).toBeHidden();
});

for (const colorScheme of ["light", "dark"]) {
  test(`every panel and dialog passes axe in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    const editor = await withCage(page);
    await editor.tile("Anti-king").click();
    for (const tab of ["Path", "Clues", "Details", "Analysis"]) {
      await editor.showTab(tab);
      await expectAccessible(page);
    }
    for (const dialog of ["New", "Drafts", "Keys"]) {
      await editor.button(dialog).click();
      await expectAccessible(page);
      await editor.button("Close").click();
    }
  });
}
