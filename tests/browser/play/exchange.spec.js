import { askEngine, expect, Game, LOOSE, SMALL, SMALL_SOLUTION, test } from "./game.js";

async function paste(game, text) {
  await game.dialog.getByRole("textbox").fill(text);
  await game.button("Open").click();
}

test("pasted text opens, and bad text says why not", async ({ game }) => {
  await game.visit();
  await game.menu("Open a puzzle");
  await paste(game, '{"constraints":[{"type":"wormhole"}]}');
  await expect(game.dialog).toContainText("wormhole");
  await paste(game, "https://sudokupad.app/abc123def4");
  await expect(game.dialog).toContainText(/short.*link/);
  await paste(game, `${"0".repeat(80)}7`);
  await game.expectDigit("r9c9", "7");
  await game.reload();
  await game.expectDigit("r9c9", "7");
});

test("a UTF-16 file of several puzzles offers each", async ({ game, page }) => {
  await game.visit();
  await game.menu("Open a puzzle");
  const buffer = Buffer.from(
    `\ufeff${JSON.stringify(LOOSE)}\r\n${JSON.stringify(SMALL)}`,
    "utf16le",
  );
  await game.dialog
    .locator('input[type="file"]')
    .setInputFiles({ name: "two.txt", mimeType: "text/plain", buffer });
  await game.button("Choose: Small").click();
  await expect(page.getByRole("gridcell")).toHaveCount(16);
});

test("a share link holds the whole puzzle and no progress", async ({ game, page, browser }) => {
  const { constraints } = await game.deal("easy");
  await game.write("r1c1", "5");
  await game.menu("Share");
  const field = game.dialog.getByRole("textbox");
  await expect(field).toHaveValue(/\/#p1=/);
  const link = await field.inputValue();
  const [{ puzzle }] = (await askEngine(page, "read", { text: link })).puzzles;
  expect(puzzle.constraints).toEqual(constraints);

  const friend = new Game(await browser.newPage());
  await friend.visit(link);
  await expect(friend.page.locator("[data-cage]")).toHaveCount(constraints.length);
  await expect(friend.written).toHaveCount(0);
  await friend.page.close();
});

test("Share writes other formats, and refuses one that would change the puzzle", async ({
  game,
}) => {
  await game.open(LOOSE);
  await game.menu("Share");
  await game.dialog.locator('input[value="sudokupad"]').check();
  await expect(game.dialog.getByRole("textbox")).toHaveValue(/sudokupad/);
  await game.dialog.locator('input[value="line"]').check();
  await expect(game.dialog.locator(".callout.error")).toContainText(/cage/i);
  await expect(game.button("Copy")).toBeDisabled();
});

test("Share says where a link opens, and gives the answer only on request", async ({
  game,
  page,
}) => {
  const { solution } = await game.deal("easy");
  await game.menu("Share");
  await expect(game.dialog).toContainText("opens only on this computer");
  const [field, answer] = [game.dialog.getByRole("textbox"), game.dialog.getByRole("switch")];
  await expect(answer).toBeHidden();
  const shared = async () => {
    await expect(field).not.toHaveValue("");
    const { puzzles } = await askEngine(page, "read", { text: await field.inputValue() });
    return puzzles[0].puzzle.solution;
  };
  for (const format of ["json", "fpuzzles", "sudokupad"]) {
    await game.dialog.locator(`input[value="${format}"]`).check();
    expect(await shared()).toBeUndefined();
    await answer.check();
    expect(await shared()).toBe(solution);
    await answer.uncheck();
  }
});

test("the menu leads to the editor with this puzzle", async ({ game }) => {
  await game.open(LOOSE);
  await game.button("Menu").click();
  const link = game.dialog.getByRole("link", { name: "Edit this puzzle" });
  await expect(link).toHaveAttribute("href", /\/editor\.html#p1=/);
});

test("markup in a puzzle's words stays text", async ({ game, page }) => {
  const markup = '<img src="x" class="injected"><b class="injected">&amp;</b>';
  await game.open({ ...SMALL, title: markup, author: markup, rules: markup });
  await expect(page.getByRole("region", { name: "Rules" })).toContainText(markup);
  await game.type(SMALL_SOLUTION);
  for (const next of ["My games", "Statistics", "Rules", undefined]) {
    await expect(game.dialog).toContainText(markup);
    await expect(page.locator(".injected")).toHaveCount(0);
    await game.press("Escape");
    if (next) await game.menu(next);
  }
});

test("the puzzle prints on one sheet, in black on white, without the controls", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await game.open({ ...LOOSE, rules: "Some words from the setter. ".repeat(60) });
  await game.write("r2c2", "5");
  for (const paper of [{ format: "A4" }, { format: "Letter", landscape: true }]) {
    const pdf = (await page.pdf(paper)).toString("latin1");
    expect(pdf.match(/\/Type\s*\/Page\b/g)).toHaveLength(1);
  }
  await page.evaluate(() => {
    window.print = () => {};
  });
  await game.menu("Print");
  await game.button("Blank").click();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".pad")).toBeHidden();
  await expect(game.square("r2c2").locator(".digit")).toBeHidden();
  await expect(game.square("r9c9").locator(".digit")).toHaveCSS("fill", "rgb(0, 0, 0)");
});

test("the puzzle given to `play` opens, and a reload does not go back to it", {
  tag: "@server",
}, async ({ game, page, host }) => {
  await host.stop();
  await host.start(JSON.stringify(SMALL));
  try {
    await game.visit();
    await expect(page.getByRole("gridcell")).toHaveCount(16);
    await game.button("New game").click();
    await game.button("Deal").click();
    await expect(page.getByRole("gridcell")).toHaveCount(81);
    await game.reload();
    await expect(page.getByRole("gridcell")).toHaveCount(81);
  } finally {
    await host.stop();
  }
});
