import { readFileSync } from "node:fs";
import { nameOf, PHONE } from "../play/game.js";
import { expectAccessible } from "../support/test.js";
import { cagesOf, dealClassic, dealKiller, expect, test } from "./screen.js";

const cage = (sum, ...cells) => ({ type: "cage", cells, sum });

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a killer takes a drag and a tap a cage, and its answer is never sent", async ({
    desk,
    page,
  }) => {
    const { constraints, solution } = dealKiller();
    const replies = [];
    page.on("response", (reply) => reply.url().endsWith("/api") && replies.push(reply.text()));
    await desk.begin();
    await expectAccessible(page);
    let total = 0;
    for (const { cells, sum } of constraints) {
      await desk.drag(cells);
      await desk.tap(sum);
      total += sum;
      await expect(desk.tally).toContainText(`${total} of 405`);
    }
    await expect(desk.message).toHaveText("One solution. Ready to play.");
    for (const part of [desk.tally, desk.square("r9c9"), desk.element.locator(".copy-pad")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await expectAccessible(page);
    expect((await Promise.allSettled(replies)).map(({ value }) => value).join()).not.toContain(
      solution,
    );
    await desk.tap("Play");
    expect(desk.touches).toBe(2 * constraints.length + 1);
    expect(cagesOf(await desk.started())).toEqual(cagesOf({ constraints }));
    await expect(desk.written).toHaveCount(0);
    expect(await page.evaluate(() => localStorage.getItem("fortyfive.copy"))).toBeNull();
  });

  test("taps build a cage, undo and erase take it back, and a reload keeps it", async ({
    desk,
    page,
  }) => {
    await desk.begin();
    await desk.tap("r1c1", "r1c2", "r2c2", "r2c3", "r2c3", 12, 13);
    await expect(desk.tally).toHaveText("13 of 405 · 78 squares left");
    await desk.tap("Undo");
    await expect(desk.tally).toContainText("12 of 405");
    await desk.tap("Redo", "Erase");
    await expect(desk.tally).toHaveText("0 of 405 · 81 squares left");
    await desk.tap("Undo");
    await page.reload();
    await expect(desk.square("r2c2")).toHaveAccessibleName("r2c2, 13 cage at r1c1");
    await desk.tap("Start again");
    await expect(desk.tally).toContainText("81 squares left");
    await desk.tap("Undo", "Close");
    await page.reload();
    await desk.page.getByRole("button", { name: "Menu" }).click();
    await expect(desk.element).toHaveCount(0);
  });

  test("a wrong total is pointed at, and corrected in two taps", async ({ desk }) => {
    const { constraints } = dealKiller();
    const [{ cells, sum }] = constraints;
    await desk.begin({ constraints: constraints.with(0, { cells, sum: sum + 10 }) });
    await expect(desk.tally).toHaveText("415 of 405 · 10 over");
    await expect(desk.message).toContainText("No solution. Check the total of the");
    await desk.tap("Play");
    await expect(desk.button("Play anyway")).toBeVisible();
    while (!(await desk.message.textContent()).includes(cells[0])) await desk.tap("Next suspect");
    await desk.tap(sum);
    await expect(desk.message).toHaveText("One solution. Ready to play.");
  });

  test("a tap draws or rubs out an edge", async ({ desk }) => {
    const constraints = [cage(10, "r1c1", "r1c2", "r1c3"), cage(9, "r1c4", "r1c5")];
    await desk.begin({ constraints });
    await desk.tap("Edges");
    await desk.tapSide("r1c2", { x: 0.85 });
    await expect(desk.square("r1c3")).toHaveAccessibleName("r1c3, unfinished cage at r1c3");
    await desk.tapSide("r1c4", { x: 0.15 });
    await expect(desk.square("r1c5")).toHaveAccessibleName("r1c5, 9 cage at r1c3");
    await desk.tap("Edge Below");
    await expect(desk.square("r2c4")).toHaveAccessibleName("r2c4, 9 cage at r1c3");
  });

  test("an unfinished copy says what it lacks, and can be played anyway", async ({ desk }) => {
    await desk.begin({ constraints: [cage(10, "r1c1", "r1c2")] });
    await desk.tap("Play");
    await expect(desk.message).toHaveText("Several solutions. No cage yet holds 79 squares.");
    await desk.tap("Play anyway");
    expect(cagesOf(await desk.started())).toEqual(["r1c1,r1c2=10"]);
  });

  test("a picture's doubts are settled one by one, and the player says whose a digit is", async ({
    desk,
    page,
  }) => {
    const draft = JSON.parse(readFileSync("tests/web/fixtures/copy-1.json", "utf8"));
    const doubts = [
      { kind: "total", cells: ["r1c1", "r1c2"], text: "the total at r1c1 is unclear" },
      { kind: "digit", cells: ["r1c3"], text: "r1c3 is unclear" },
      { kind: "edge", cells: ["r1c2", "r1c3"], text: "an edge is faint" },
      { kind: "owner", cells: ["r2c2"], text: "" },
    ];
    const constraints = [cage(4, "r1c1", "r1c2"), cage(5, "r2c1", "r3c1")];
    const digits = {
      givens: ".....4.22.4..3.1",
      entered: "..1.............",
    };
    await desk.begin({ ...draft, constraints, doubts, ...digits });
    await expect(desk.message).toHaveText("4 to check. The total at r1c1 is unclear.");
    await expectAccessible(page);
    await desk.tap(3);
    await expect(desk.button("Mine")).toHaveAttribute("aria-pressed", "true");
    await desk.tap(3, "Play");
    await expect(desk.message).toHaveText(
      "Before you play: Is the marked digit printed, or yours?",
    );
    await desk.element.locator(".copy-message").getByText("Mine").tap();
    await desk.tap("It’s right", "Play");
    expect((await desk.started()).givens).toBe(".......22.4..3.1");
    await expect.poll(() => desk.grid()).toBe("..3..4.22.4..3.1");
  });
});

test("cages by keyboard: a total needs no Enter, and leads to the next free square", async ({
  desk,
}) => {
  await desk.begin();
  await desk.press("Shift+ArrowRight", "1", "2", "Shift+ArrowDown", "9");
  await expect(desk.square("r2c3")).toHaveAccessibleName("r2c3, 9 cage at r1c3");
  await expect(desk.square("r1c4")).toBeFocused();
  await desk.press("Shift+ArrowRight", "1", "9");
  await expect(desk.message).toHaveText("This cage cannot total 19, only 3 to 17.");
  await desk.press("Delete", "Control+z", "u", "u");
  await expect(desk.tally).toContainText("12 of 405");
});

test("a classic is typed straight through, and a missing given is pointed at", async ({
  desk,
  page,
}) => {
  const { givens } = dealClassic();
  const missed = givens.search(/\d/);
  await desk.begin();
  await desk.button("Givens").click();
  await page.keyboard.type(givens.replace(/\d/, "."));
  await desk.button("Play").click();
  await expect(desk.message).toHaveText(
    `Several solutions. Is a digit printed at ${nameOf(missed)}?`,
  );
  await desk.press(givens[missed]);
  await expect(desk.message).toHaveText("One solution. Ready to play.");
  await desk.button("Play").click();
  expect((await desk.started()).givens).toBe(givens);
});

test("another size has its own tally and totals", async ({ desk }) => {
  await desk.begin();
  await desk.element.getByLabel("Size").selectOption("16");
  await desk.square("r16c16").click();
  await desk.press("Shift+ArrowLeft", "3", "Enter");
  await expect(desk.tally).toHaveText("3 of 2176 · 254 squares left");
});
