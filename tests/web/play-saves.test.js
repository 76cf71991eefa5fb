// The fixtures are what version 1 wrote. Every later release must still open them: never rewrite them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gridOf, squaresOf } from "../../web/board/squares.js";
import { exportBackup, importBackup } from "../../web/play/saves/backup.js";
import { Library } from "../../web/play/saves/library.js";
import { Settings } from "../../web/play/saves/settings.js";
import { dailyDeal } from "../../web/play/state/daily.js";
import { puzzleId } from "../../web/play/state/identity.js";
import { playOf } from "../../web/play/state/play.js";
import { decodeText } from "../../web/ui/files.js";
import { Store } from "../../web/ui/storage.js";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const STORED = JSON.parse(fixture("storage-1.json"));
const BACKUP = fixture("backup-1.json");
const GAME_KEY = Object.keys(STORED).find((key) => key.startsWith("fortyfive.game."));

function browser(contents = {}, { full = false } = {}) {
  const items = new Map(Object.entries(contents));
  const troubles = [];
  const storage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (full) throw new Error("quota");
      items.set(key, value);
    },
  };
  const store = new Store(
    (trouble) => troubles.push(trouble),
    () => storage,
  );
  return { items, troubles, library: new Library(store), settings: new Settings(store) };
}

function assertHoldsFixture({ library, settings, troubles }) {
  const [game] = library.games();
  const { position } = playOf(squaresOf(game.puzzle.givens), game.moves, game.index);
  assert.equal(gridOf(position), "12....1....3.3..");
  assert.deepEqual([position[4].corner, position[8].centre, position[8].colours], [12, 10, 4]);
  assert.deepEqual([game.moves.length, game.help.hints, game.struck], [4, 1, { 0: ["14"] }]);
  assert.equal(library.clock(game).elapsed, 65_000);
  assert.equal(puzzleId(game.puzzle), game.id);
  assert.deepEqual(
    library.results().map(({ time, daily }) => [time, daily]),
    [[481_000, "2026-11-30"]],
  );
  assert.deepEqual([settings.values.theme, settings.values.leftHanded], ["dark", true]);
  assert.deepEqual(troubles, []);
}

test("version 1 storage opens", () => assertHoldsFixture(browser(STORED)));

test("a version 1 backup imports, and importing it again adds nothing", () => {
  const fresh = browser();
  assert.deepEqual(importBackup(BACKUP, fresh.library, fresh.settings), { games: 1, results: 1 });
  assert.deepEqual(importBackup(BACKUP, fresh.library, fresh.settings), { games: 0, results: 0 });
  assertHoldsFixture(fresh);
});

test("an export holds everything", () => {
  const [old, fresh] = [browser(STORED), browser()];
  importBackup(exportBackup(old.library, old.settings), fresh.library, fresh.settings);
  assertHoldsFixture(fresh);
});

test("an import never replaces a game that has got further here", () => {
  const { library, settings } = browser(STORED);
  const [game] = library.games();
  library.saveGame({ ...game, moves: [...game.moves, [[3, 4, 0, 0, 0]]], index: 5 });
  importBackup(BACKUP, library, settings);
  assert.equal(library.game(game.id).index, 5);
});

test("a bad backup is refused by its cause, and changes nothing", () => {
  const cases = [
    [BACKUP.slice(0, 200), /cut short/],
    ["[]", /not a fortyfive backup/],
    [BACKUP.replace('"version":1', '"version":2'), /is version 2; this release reads version 1/],
    [BACKUP.replace('"time":481000', '"time":"soon"'), /damaged “time”/],
    [BACKUP.replace("[[1,2,0,0,0]]", "[[16,2,0,0,0]]"), /damaged “moves”/],
  ];
  for (const [text, cause] of cases) {
    const { items, library, settings } = browser();
    assert.throws(() => importBackup(text, library, settings), cause);
    assert.equal(items.size, 0);
  }
});

test("unreadable and newer saves are kept aside, and exported", () => {
  for (const text of ["{cut", "null", STORED[GAME_KEY].replace('"version":1', '"version":2')]) {
    const { library, settings, troubles } = browser({ [GAME_KEY]: text });
    assert.deepEqual(library.games(), []);
    assert.deepEqual(troubles, ["unreadable"]);
    assert.deepEqual(Object.values(JSON.parse(exportBackup(library, settings)).unreadable), [text]);
  }
});

test("with no room to keep it aside, an unreadable save stays where it is", () => {
  const { items, library } = browser({ [GAME_KEY]: "{cut" }, { full: true });
  const game = JSON.parse(STORED[GAME_KEY]);
  assert.equal(library.game(game.id), undefined);
  library.saveGame(game);
  assert.deepEqual(library.games(), [game]);
  library.removeGame(game.id);
  assert.equal(items.get(GAME_KEY), "{cut");
});

test("full storage is reported once, and the page remembers meanwhile", () => {
  const { settings, troubles } = browser({}, { full: true });
  settings.change({ sums: true });
  settings.change({ theme: "dark" });
  assert.deepEqual([settings.values.sums, settings.values.theme], [true, "dark"]);
  assert.deepEqual(troubles, ["unavailable"]);
});

test("pruning drops the oldest solved boards and no game in progress", () => {
  const { library } = browser(STORED);
  const [game] = library.games();
  for (let number = 1; number <= 25; number += 1) {
    const started = game.started + number * 1e6;
    library.saveGame({
      ...game,
      id: `solved${number}`,
      started,
      finished: { at: started, elapsed: 1 },
    });
  }
  library.prune();
  const ids = library.games().map(({ id }) => id);
  assert.deepEqual(
    [ids.length, ids[0], ids.at(-2), ids.at(-1)],
    [21, "solved25", "solved6", game.id],
  );
});

test("a puzzle's id ignores its title and how it was written out", () => {
  const [cage, odd] = [
    { type: "cage", cells: ["r1c1"], sum: 3 },
    { type: "odd", cells: ["r2c2"] },
  ];
  const id = puzzleId({ constraints: [cage, odd] });
  const reordered = [odd, { sum: 3, cells: ["r1c1"], type: "cage" }];
  assert.equal(
    puzzleId({ title: "x", size: 9, givens: "0".repeat(81), constraints: reordered }),
    id,
  );
  assert.notEqual(puzzleId({ constraints: [{ ...cage, sum: 4 }, odd] }), id);
});

test("a daily board's seed is the same in every release", () => {
  assert.equal(dailyDeal("2026-11-30", "easy").seed, 5234919495857648);
});

test("files read alike in UTF-8, UTF-16 and Windows-1252", () => {
  const text = "Café 123";
  const encodings = [
    Buffer.from(`\ufeff${text}`),
    Buffer.from(`\ufeff${text}`, "utf16le"),
    Buffer.from(text, "utf16le").swap16(),
    Buffer.from(text, "latin1"),
  ];
  for (const bytes of encodings) assert.equal(decodeText(bytes), text);
});
