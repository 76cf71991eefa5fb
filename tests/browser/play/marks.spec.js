// Digit-first input, lit and coloured notes, and checkpoints.

import { expectAccessible } from "../support/test.js";
import { expect, LOOSE, PHONE, test, touch } from "./game.js";

test.use(PHONE);

test("a chosen digit is written by tap, long press, drag and Enter", async ({ game, page }) => {
  await game.open(LOOSE);
  await game.turnOn("Digit first");
  await game.button("5").tap();
  await expect(game.button("5")).toHaveAttribute("aria-pressed", "true");
  for (const name of ["r2c2", "r4c7", "r6c5", "r4c7"]) await game.square(name).tap();
  await touch(page, [game.square("r8c8")], () => game.expectNotes("r8c8", ["5"]));
  await touch(page, [game.square("r9c1"), game.square("r9c3")]);
  await expect(game.written).toHaveText(["5", "5"]);
  await game.button("Notes").tap();
  await touch(page, [game.square("r9c1"), game.square("r9c3")]);
  await game.expectNotes("r9c2", ["5"]);
  await game.button("Erase").tap();
  await game.square("r2c2").tap();
  await game.expectDigit("r2c2", "");
  await game.press("z", "7", "ArrowRight", "Enter", "Escape");
  await game.square("r1c9").tap();
  await expect(game.written).toHaveText(["7", "5"]);
});

test("a selected or chosen digit lights its notes", async ({ game, page }) => {
  const lit = page.locator(".square .lit:not(.backing)");
  await game.open(LOOSE);
  await game.write("r2c2", "n", "4", "9");
  await game.write("r2c5", "c", "4", "9", "z");
  await expect(lit).toHaveCount(0);
  await game.square("r9c9").tap();
  await expect(lit).toHaveText(["9", "9"]);
  await game.turnOn("Digit first");
  await game.button("4").tap();
  await expect(lit).toHaveText(["4", "4"]);
});

test("a checkpoint outlives its moves and a reload, and is one step away", async ({
  game,
  page,
}) => {
  await game.open(LOOSE);
  await expect(game.button("Return")).toHaveCount(0);
  await game.write("r2c2", "4");
  await game.menu("Set a checkpoint");
  await game.write("r2c5", "u", "6", "m", "7", "ArrowDown", "8");
  await game.reload();
  await game.button("Return").tap();
  await expect(game.written).toHaveText(["6"]);
  await game.button("Undo").tap();
  await expect(game.written).toHaveText(["7", "8"]);
  await game.menu("Checkpoints");
  await game.dialog
    .getByRole("button", { name: /^Delete/ })
    .first()
    .tap();
  await expectAccessible(page);
  await game.dialog.getByRole("button", { name: /^Return to/ }).tap();
  await expect(game.written).toHaveText(["4"]);
});

test("single notes take colours, by touch and by key, and keep them", async ({ game, page }) => {
  await game.open(LOOSE);
  await game.turnOn("Centre notes and colours");
  await game.square("r2c2").tap();
  for (const name of ["Notes", "3", "4", "Blue notes", "4"]) await game.button(name).tap();
  await game.press("k", "7");
  await expectAccessible(page);
  await game.reload();
  await game.expectSpeech("r2c2", /notes 3 4 7, note 4 is blue, note 7 is orange$/);
  await expect(game.square("r2c2").locator("text.tint-2")).toHaveText("7");
  await game.menu("Uncolour notes");
  await game.expectSpeech("r2c2", /notes 3 4 7$/);
});
