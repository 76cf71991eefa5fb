import { PHONE } from "../play/game.js";
import { drawn, photographed } from "../support/pictures.js";
import { expectAccessible } from "../support/test.js";
import { cagesOf, dealClassic, dealKiller, expect, test } from "./screen.js";

const READY = "One solution. Ready to play.";
const file = (buffer, mimeType = "image/png") => ({ name: "picture", mimeType, buffer });

async function choose(page, label, picture) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: label }).click();
  await (await chooser).setFiles(picture);
  return (await chooser).element();
}

function give(page, type, bytes) {
  return page.evaluate(
    ([type, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "picture.png", { type: "image/png" }));
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      const event = new (type === "drop" ? DragEvent : ClipboardEvent)(type, options);
      document.activeElement.dispatchEvent(event);
    },
    [type, [...bytes]],
  );
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a photo is shown under its reading, outlasts a reload, and is played", async ({
    desk,
    page,
  }) => {
    const killer = dealKiller();
    await desk.begin();
    const photo = await photographed(page, [drawn(killer)], [1200, 1500]);
    const input = await choose(page, "Take a photo", file(photo, "image/jpeg"));
    expect(await input.getAttribute("capture")).toBe("environment");
    await expect(desk.tally).toHaveText("405 of 405 · all caged");
    await page.reload();
    await expect(desk.element.locator(".board image")).toBeVisible();
    await expect(desk.element.locator(".total-tag")).toHaveCount(killer.constraints.length);
    await expectAccessible(page);
    await desk.tap("Play");
    expect(cagesOf(await desk.started())).toEqual(cagesOf(killer));
  });
});

test("a picture is dropped on the game, another pasted over it, and undo goes back", async ({
  desk,
  game,
  page,
}) => {
  const classic = dealClassic();
  await game.visit("./?size=4&grade=easy&seed=1");
  await give(page, "drop", drawn(classic));
  await expect(desk.message).toHaveText(READY);
  await give(page, "paste", drawn(dealKiller()));
  await expect(desk.tally).toContainText("405 of 405");
  await desk.press("u");
  await desk.button("Play").click();
  expect((await desk.started()).givens).toBe(classic.givens);
});

test("Open a puzzle takes a picture, and asks which of its grids", async ({ desk, game, page }) => {
  const classic = dealClassic();
  await game.visit("./?size=4&grade=easy&seed=1");
  const both = await photographed(page, [drawn(dealKiller()), drawn(classic)], [2000, 1000]);
  await game.menu("Open a puzzle");
  await choose(page, "Choose a file", file(both, "image/jpeg"));
  await expect(game.button("1. Killer")).toBeVisible();
  await expectAccessible(page);
  await game.button("2. Classic").click();
  await desk.button("Play").click();
  expect((await desk.started()).givens).toBe(classic.givens);
});

test("a picture that cannot be read says what to do, and the copy in hand is kept", async ({
  desk,
  page,
}) => {
  await desk.begin({ constraints: [{ cells: ["r1c1", "r1c2"], sum: 10 }] });
  const faults = [
    [await photographed(page, [], [400, 300]), "No sudoku grid was found"],
    [drawn(dealClassic()).subarray(0, 500), "damaged"],
    [Buffer.from("GIF89a"), "not a PNG, JPEG or WebP"],
    [Buffer.alloc(32 * 1024 * 1024 + 1), "32 MiB"],
  ];
  for (const [bytes, cause] of faults) {
    await choose(page, "Choose a picture", file(bytes));
    await expect(desk.message).toContainText(cause);
  }
  await expect(desk.tally).toContainText("10 of 405");
});

test("once used, pictures are read offline", { tag: "@static" }, async ({
  desk,
  game,
  page,
  host,
}) => {
  const isKept = (path) => page.evaluate(async (path) => Boolean(await caches.match(path)), path);
  const parts = ["copy/screen.js", "engine/vision.wasm", "engine/engine.wasm"];
  await game.visit("./?size=4&grade=easy&seed=1");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(await Promise.all(parts.slice(0, 2).map(isKept))).toEqual([false, false]);
  await give(page, "paste", drawn(dealClassic()));
  await expect(desk.message).toHaveText(READY);
  for (const part of parts) await expect.poll(() => isKept(part)).toBe(true);

  await host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await desk.reload();
  await give(page, "paste", drawn(dealKiller()));
  await expect(desk.tally).toContainText("405 of 405");
  await expect(desk.message).toHaveText(READY);
});
