import { askEngine, expect, SMALL, test } from "./game.js";

// The page would be answered by its service worker, which the stand-in below cannot reach.
test.use({ serviceWorkers: "block" });

async function offerShortLink(game, page, answer) {
  const asked = [];
  await page.route("https://sudokupad.app/**", (route) => {
    asked.push(route.request().url());
    return route.fulfill({ headers: { "access-control-allow-origin": "*" }, ...answer });
  });
  await game.menu("Open a puzzle");
  await game.dialog.getByRole("textbox").fill("https://sudokupad.app/abc123def4");
  await game.button("Open").click();
  await expect(game.button("Get it from sudokupad.app")).toBeVisible();
  return asked;
}

test("a short link is fetched once its button is pressed", async ({ game, page }) => {
  await game.visit();
  const puzzle = { ...SMALL, title: "From afar" };
  const { text } = await askEngine(page, "convert", { puzzle, to: "sudokupad" });
  const asked = await offerShortLink(game, page, { body: text.split("sudokupad.app/")[1] });
  expect(asked).toEqual([]);
  await game.button("Get it from sudokupad.app").click();
  await expect(page.getByText("From afar").first()).toBeVisible();
  expect(asked).toEqual(["https://sudokupad.app/api/puzzle/abc123def4"]);
});

test("a short link that sends too much says what to paste instead", async ({ game, page }) => {
  await game.visit();
  await offerShortLink(game, page, { body: "N".repeat(5 << 20) });
  await game.button("Get it from sudokupad.app").click();
  await expect(game.dialog).toContainText(/sent over 4 MiB.*paste the text shown there/);
});
