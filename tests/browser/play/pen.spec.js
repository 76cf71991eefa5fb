import { expectAccessible } from "../support/test.js";
import { expect, LOOSE, middleOf, nameOf, PHONE, test, touch } from "./game.js";

const PATH_RULE =
  "Draw a path from the green spot to the red one, a square at a time and never diagonally, that reads 1, 2, 3, 4, 5, 6.";
const spot = (centre, fill) => ({
  kind: "ellipse",
  centre,
  width: 0.8,
  height: 0.8,
  fill,
  layer: "shade",
});

/** Sudoku alone leaves it 87 solutions. */
const COUNTING_PATH = {
  format: 2,
  title: "Counting path",
  size: 6,
  rules: `Normal sudoku rules apply. ${PATH_RULE}`,
  givens: "1................5...341.2.4.....2..",
  solution: "143562652134431625265341526413314256",
  drawing: [spot([2.5, 2.5], "#a3e6a3"), spot([0.5, 1.5], "#ffb0a8")],
  unread: { sentences: [PATH_RULE], marks: ["1 green circle", "1 red circle"] },
};
const PATH = ["r3c3", "r2c3", "r1c3", "r1c2", "r2c2", "r2c1"];

const strokes = (page, kind) => page.locator(`.pen-layer .pen-${kind}`);

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a pen puzzle is played to the win", async ({ game, page }) => {
    await game.open(COUNTING_PATH);
    const briefing = page.getByRole("group", { name: "About this puzzle" });
    await expect(briefing).toContainText("Hints use Sudoku. Not read: 1 sentence and some marks.");
    await expect(briefing).toContainText(PATH_RULE);
    await game.button("Pen").tap();
    await expect(game.button("Lines")).toHaveAttribute("aria-pressed", "true");
    await touch(
      page,
      PATH.map((name) => game.square(name)),
    );
    await expect(strokes(page, "line")).toHaveCount(5);
    await game.expectSpeech("r1c3", /Green line left, green line down/);
    await game.button("Undo").tap();
    await expect(strokes(page, "line")).toHaveCount(0);
    await game.button("Redo").tap();
    await expectAccessible(page);
    await game.reload();
    await expect(strokes(page, "line")).toHaveCount(5);

    for (const [cell, digit] of [...COUNTING_PATH.solution].entries()) {
      if (COUNTING_PATH.givens[cell] === ".") await game.tapIn(nameOf(cell, 6), digit);
    }
    await expect(game.dialog).toContainText("Solved with no help");
    await expect(strokes(page, "line")).toHaveCount(5);
  });

  test("edges, marks, letters and the rubber, by touch", async ({ game, page }) => {
    await game.open(COUNTING_PATH);
    const { width } = await game.square("r1c1").boundingBox();
    const near = async (name, across, down) => {
      const { x, y } = await middleOf(game.square(name));
      return { x: x + across * width, y: y + down * width };
    };
    for (const name of ["Pen", "Edges", "Red pen"]) await game.button(name).tap();
    const corners = [
      near("r5c5", -0.45, -0.45),
      near("r5c6", 0.45, -0.45),
      near("r5c6", 0.45, 0.45),
    ];
    await touch(page, await Promise.all(corners));
    await game.expectSpeech("r5c6", /Red edge right, red edge above/);
    await game.expectSpeech("r4c5", /Red edge below/);
    await touch(page, [await near("r4c5", 0, 0.4)]);
    await expect(strokes(page, "edge")).toHaveCount(2);

    await game.button("Crosses").tap();
    await game.square("r6c1").tap();
    await touch(page, [await near("r6c1", 0.42, 0)]);
    await game.expectSpeech("r6c1", /Red cross, red cross right/);
    await game.button("Letters").tap();
    await touch(page, [game.square("r1c5"), game.square("r1c6")]);
    for (const letter of "BA") await game.button(`Letter ${letter}`).tap();
    await expect(strokes(page, "letters")).toHaveText(["AB", "AB"]);
    await game.button("Rub out").tap();
    await touch(page, [game.square("r1c6"), game.square("r6c6"), game.square("r6c1")]);
    await expect(page.locator(".pen-strokes > *")).toHaveCount(0);
    await expect(strokes(page, "letters")).toHaveText(["AB"]);
  });
});

test("the pen by keyboard, on a puzzle that does not offer it", async ({ game, page }) => {
  await game.open(LOOSE);
  await expect(game.button("Pen")).toBeHidden();
  await game.write("r2c2", "l");
  await expect(game.button("Lines")).toBeVisible();
  await game.press("Shift+ArrowRight", "Shift+PageDown", "2", "l", "Shift+ArrowUp", "l", "Enter");
  await game.expectSpeech("r3c4", /Green line up left, red circle, red edge above/);
  await game.press("w", "h", "u", "7");
  await game.expectSpeech("r3c4", /7\..*letter H, letter U/);
  await game.press("Delete", "Escape", "8");
  await game.expectSpeech("r3c4", /8\..*Green line up left, red circle, red edge above$/);
  await game.menu("Start over");
  await expect(page.locator(".pen-strokes > *")).toHaveCount(0);
});

test("a screen reader draws a line by activating one square and then the next", async ({
  game,
}) => {
  await game.open(LOOSE);
  await game.turnOn("Pen");
  await game.button("Pen").click();
  await expect(game.button("Lines")).toBeVisible();
  for (const name of ["r4c7", "r5c8", "r9c1"]) await game.square(name).dispatchEvent("click");
  await game.expectSpeech("r4c7", /empty\. Green line down right$/);
  await game.expectSpeech("r5c8", /empty\. Green line up left$/);
});
