import assert from "node:assert/strict";
import { test } from "node:test";
import { readAddress } from "../../web/play/state/address.js";
import { intentOf } from "../../web/play/state/keys.js";

function press(key, code, { size = 9, numLock = false, ...modifiers } = {}) {
  return intentOf(
    { key, code, getModifierState: () => numLock, ...modifiers },
    "123456789ABCDEFG".slice(0, size),
  );
}

const digit = (value, mode) => ({ type: "digit", digit: value, ...(mode && { mode }) });

test("QWERTY: a digit, with Shift a note, with Ctrl a centre note", () => {
  assert.deepEqual(press("5", "Digit5"), digit(5));
  assert.deepEqual(press("%", "Digit5", { shiftKey: true }), digit(5, "corner"));
  assert.deepEqual(press("5", "Digit5", { ctrlKey: true }), digit(5, "centre"));
});

test("AZERTY: the top row writes digits with or without Shift, and letters go by their caps", () => {
  assert.deepEqual(press("é", "Digit2"), digit(2));
  assert.deepEqual(press("2", "Digit2", { shiftKey: true }), digit(2));
  assert.deepEqual(press("z", "KeyW", { ctrlKey: true }), { type: "undo" });
});

test("Dvorak goes by the cap and Cyrillic by the place", () => {
  assert.deepEqual(press("h", "KeyJ"), { type: "hint" });
  assert.equal(press("'", "KeyH"), undefined);
  assert.deepEqual(press("р", "KeyH"), { type: "hint" });
});

test("the number pad works with Num Lock on or off, and with the Shift that Windows hides", () => {
  assert.deepEqual(press("8", "Numpad8", { numLock: true }), digit(8));
  assert.deepEqual(press("ArrowUp", "Numpad8"), digit(8));
  assert.deepEqual(press("ArrowUp", "Numpad8", { numLock: true }), digit(8, "corner"));
});

test("letters are digits only on grids that need them", () => {
  assert.deepEqual(press("c", "KeyC"), { type: "mode", mode: "centre" });
  assert.deepEqual(press("c", "KeyC", { size: 16 }), digit(12));
  assert.equal(press("7", "Digit7", { size: 6 }), undefined);
});

test("the browser keeps its own shortcuts", () => {
  assert.equal(press("r", "KeyR", { ctrlKey: true }), undefined);
  assert.equal(press("h", "KeyH", { metaKey: true }), undefined);
  assert.equal(press("1", "Digit1", { metaKey: true }), undefined);
  assert.equal(press("ArrowLeft", "ArrowLeft", { altKey: true }), undefined);
});

test("an address names a deal, a link or nothing", () => {
  const read = (rest) => readAddress(new URL(`https://example.test/sub/${rest}`));
  assert.equal(read("?utm_source=mail"), undefined);
  assert.deepEqual(read("?grade=Hard&seed=7&rules=x,v"), {
    order: { grade: "hard", seed: 7, rules: ["x", "v"] },
  });
  assert.deepEqual(read("?seed=1#p1=abc"), { link: "https://example.test/sub/?seed=1#p1=abc" });
  for (const seed of ["", "-1", "1.5", "seven", "9007199254740993"]) {
    assert.throws(() => read(`?seed=${seed}`), /seed in the address must be a whole number/);
  }
});
