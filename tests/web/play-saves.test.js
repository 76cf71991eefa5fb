// The fixtures are what each version wrote. Every later release must still open them: never rewrite them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gridOf, squaresOf } from "../../web/board/squares.js";
import { Shelf } from "../../web/editor/shelf.js";
import { framesOf } from "../../web/extras/history.js";
import { exportBackup, importBackup } from "../../web/play/saves/backup.js";
import { Library } from "../../web/play/saves/library.js";
import { newGame, readGame, versioned } from "../../web/play/saves/records.js";
import { Settings } from "../../web/play/saves/settings.js";
import { dailyDeal, streaks } from "../../web/play/state/daily.js";
import { isSamePuzzle, puzzleId } from "../../web/play/state/identity.js";
import { playOf } from "../../web/play/state/play.js";
import { importSummary } from "../../web/play/state/wording.js";
import { decodeText } from "../../web/ui/files.js";
import { Store } from "../../web/ui/storage.js";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const STORED = JSON.parse(fixture("storage-1.json"));
const BACKUP = fixture("backup-1.json");
const GAME_KEY = Object.keys(STORED).find((key) => key.startsWith("fortyfive.game."));

function browser(contents = {}, { full = false, room = Infinity } = {}) {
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
      if (full || (items.size >= room && !items.has(key))) throw new Error("quota");
      items.set(key, value);
    },
  };
  const store = new Store(
    (trouble) => troubles.push(trouble),
    () => storage,
  );
  const [library, settings, shelf] = [new Library(store), new Settings(store), new Shelf(store)];
  return { items, troubles, store, library, settings, shelf };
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

const NOTHING = { games: 0, results: 0, drafts: 0, rules: 0, copies: 0 };
const write = (cell, digit) => [[cell, digit, 0, 0, 0]];

/** Imports a backup, and agrees to its settings. */
function adopt(text, { store, settings }) {
  const { preferences, ...counts } = importBackup(text, store);
  settings.change(preferences);
  return counts;
}

/** The first backup, with these changes to its game. */
function backupWith(changes) {
  const backup = JSON.parse(BACKUP);
  Object.assign(backup.games[0].game, changes);
  return JSON.stringify(backup);
}

function assertHoldsSecondFixture(here) {
  assertHoldsFixture(here);
  const { paused, caught } = here.library.sitting(here.library.games()[0]);
  assert.deepEqual([paused, caught], [true, ["2:3"]]);
  const [{ id, saved, version }] = here.shelf.all();
  const { puzzle, painting } = JSON.parse(fixture("draft-1.json"));
  assert.deepEqual([id, saved, version], ["half", 1798000000000, { puzzle, painting }]);
}

test("a version 1 backup imports, and importing it again adds nothing", () => {
  const fresh = browser();
  assert.deepEqual(adopt(BACKUP, fresh), { ...NOTHING, games: 1, results: 1 });
  assert.deepEqual(importBackup(BACKUP, fresh.store), NOTHING);
  assertHoldsFixture(fresh);
});

test("a version 2 backup imports, and an export holds all of it", () => {
  const [old, fresh] = [browser(), browser()];
  const counts = adopt(fixture("backup-2.json"), old);
  assert.equal(importSummary(counts), "Added 1 game, 1 time and 1 draft.");
  assertHoldsSecondFixture(old);
  adopt(exportBackup(old.store), fresh);
  assertHoldsSecondFixture(fresh);
  assert.match(importSummary(adopt(exportBackup(old.store), fresh)), /already here/);
});

const SECOND = JSON.parse(fixture("storage-2.json"));

test("a version 2 game opens whole, here and after an export", () => {
  const [old, fresh] = [browser(SECOND), browser()];
  importBackup(exportBackup(old.store), fresh.store);
  for (const { library, troubles } of [old, fresh]) {
    const [game] = library.games();
    const start = squaresOf(".".repeat(81));
    const [first, second] = playOf(start, game.moves, game.index).position;
    assert.deepEqual(
      [first.digit, second.corner, second.tints, second.pen],
      [4, 18, "00002", "line-s:1"],
    );
    assert.deepEqual(game.checkpoints, [{ time: 1033, changes: write(0, 4) }]);
    assert.deepEqual(
      framesOf(start, game).map(({ position }) => position[0].digit),
      [0, 7, 0, 4, 4, 4, 4],
    );
    assert.deepEqual(
      library.results().map(({ late }) => late),
      ["2026-12-12"],
    );
    assert.equal(streaks(library.results(), "2026-12-12").longest, 0);
    assert.deepEqual(troubles, []);
  }
});

test("a game is stored in the lowest version that holds it", () => {
  const game = { ...JSON.parse(STORED[GAME_KEY]), daily: undefined };
  const tinted = [[1, 0, 1, 0, 0, "", "1"]];
  const cases = [
    [{ checkpoints: [], trail: [[5, 1, [write(1, 2)]]] }, 1],
    [{ checkpoints: [{ time: 5, changes: [] }] }, 2],
    [{ moves: [tinted] }, 2],
    [{ trail: [[5, 1, [tinted]]] }, 2],
    [{ daily: "2020-01-01" }, 2],
  ];
  for (const [changes, version] of cases) {
    assert.equal(versioned({ ...game, ...changes }).version, version, JSON.stringify(changes));
  }
});

test("damaged checkpoints, trails and note colours are refused", () => {
  for (const changes of [
    { checkpoints: [{ time: 5 }] },
    { checkpoints: [{ time: 5, changes: write(16, 1) }] },
    { trail: [[5]] },
    { trail: [[5, 1, [write(16, 1)]]] },
    { moves: [[[1, 0, 1, 0, 0, "", "9"]]], index: 1 },
  ]) {
    assert.throws(() => readGame({ ...JSON.parse(STORED[GAME_KEY]), ...changes }), /damaged/);
  }
});

test("an import keeps both copies of a game that differ, and the one here stays first", () => {
  const { moves, started } = JSON.parse(STORED[GAME_KEY]);
  const junk = [1, 2, 3, 4, 5, 7].map((cell) => write(cell, 4));
  const others = [
    { moves: junk, index: 6 },
    { moves: junk.slice(0, 1), index: 1 },
    { moves: [...moves, ...junk], index: 10 },
    { moves: junk, index: 6, finished: { at: started, elapsed: 5 } },
    { moves: junk, index: 6, started: started + 1, repeat: true },
    { struck: { 0: ["23"] } },
    { moves: moves.slice(0, 1), index: 1, checkpoints: [{ time: 5, changes: junk[0] }] },
  ];
  for (const changes of others) {
    const here = browser(STORED);
    assert.deepEqual(adopt(backupWith(changes), here), { ...NOTHING, games: 1, copies: 1 });
    assert.deepEqual(adopt(backupWith(changes), here), NOTHING);
    assertHoldsFixture(here);
    const [, copy, ...rest] = here.library.games();
    assert.deepEqual([copy, rest], [{ ...copy, ...changes }, []]);
  }
});

test("of a game and its own continuation, only the later is kept", () => {
  const { moves } = JSON.parse(STORED[GAME_KEY]);
  const later = backupWith({ moves: [...moves, write(3, 4)], index: 5 });
  for (const texts of [
    [BACKUP, later],
    [later, BACKUP],
  ]) {
    const { store, library } = browser();
    for (const text of texts) importBackup(text, store);
    assert.deepEqual(
      library.games().map(({ index }) => index),
      [5],
    );
  }
});

test("an import keeps both of two drafts, or two times, that differ", () => {
  const here = browser();
  const text = fixture("backup-2.json");
  adopt(text, here);
  here.shelf.save("half", { puzzle: { title: "Changed" } });
  const slower = text.replace('"finished":1796040500000', '"finished":1796040600000');
  assert.deepEqual(adopt(slower, here), { ...NOTHING, results: 1, drafts: 1, copies: 1 });
  assert.deepEqual(
    here.shelf.all().map(({ version }) => version.puzzle.title),
    ["Changed", "Half done"],
  );
  assert.equal(here.library.results().length, 2);
});

test("an import hands back the file's settings, and applies none", () => {
  const { store, items } = browser();
  assert.equal(importBackup(BACKUP, store).preferences.theme, "dark");
  assert.equal(items.has("fortyfive.settings"), false);
});

test("a backup that does not fit is refused whole, wherever the room runs out", () => {
  const { moves } = JSON.parse(STORED[GAME_KEY]);
  const earlier = { ...JSON.parse(STORED[GAME_KEY]), moves: moves.slice(0, 1), index: 1 };
  const before = { [GAME_KEY]: JSON.stringify(earlier) };
  for (const room of [1, 2, 3, 4]) {
    const { store, items, library } = browser(before, { room });
    assert.throws(() => importBackup(fixture("backup-2.json"), store), /does not fit/);
    assert.deepEqual(Object.fromEntries(items), before);
    assert.deepEqual([library.games(), library.results()], [[earlier], []]);
  }
});

test("a bad backup is refused by its cause, and changes nothing", () => {
  const cases = [
    [BACKUP.slice(0, 200), /cut short/],
    ["[]", /not a fortyfive backup/],
    [BACKUP.replace('"version":1', '"version":3'), /is version 3; this release reads up to 2/],
    [fixture("backup-2.json").replace('"painting":"1', '"painting":"'), /draft .* is damaged/],
    [BACKUP.replace('"time":481000', '"time":"soon"'), /damaged “time”/],
    [BACKUP.replace("[[1,2,0,0,0]]", "[[16,2,0,0,0]]"), /damaged “moves”/],
  ];
  for (const [text, cause] of cases) {
    const { items, store } = browser();
    assert.throws(() => importBackup(text, store), cause);
    assert.equal(items.size, 0);
  }
});

test("unreadable and newer saves are kept aside, and exported", () => {
  for (const text of ["{cut", "null", STORED[GAME_KEY].replace('"version":1', '"version":3')]) {
    const { library, store, troubles } = browser({ [GAME_KEY]: text });
    assert.deepEqual(library.games(), []);
    assert.deepEqual(troubles, ["unreadable"]);
    assert.deepEqual(Object.values(JSON.parse(exportBackup(store)).unreadable), [text]);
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

test("words, drawings and answers tell puzzles apart, and labels do not", () => {
  const plain = { constraints: [{ type: "odd", cells: ["r2c2"] }] };
  const worded = { ...plain, title: "One", rules: "Mind the gap." };
  const alike = [
    [plain, { ...plain, title: "x", author: "y", id: 3, grade: "easy", solution: "1", rules: " " }],
    [worded, { ...worded, rules: "Mind  the\r\ngap.\n", solution: "1" }],
    [
      { ...worded, solution: "1" },
      { ...worded, solution: "1", title: "Two" },
    ],
    [{ drawing: [{ x: 1, y: 2 }] }, { drawing: [{ y: 2, x: 1 }] }],
  ];
  const unlike = [
    [plain, worded],
    [worded, { ...worded, rules: "Mind the step." }],
    [worded, { ...worded, title: "Two" }],
    [
      { ...plain, solution: "1" },
      { ...plain, solution: "2" },
    ],
    [{ drawing: [{ x: 1 }] }, { drawing: [{ x: 2 }] }],
    [
      { constraints: [{ type: "a", of: { x: 1 } }] },
      { constraints: [{ type: "a", of: { x: 2 } }] },
    ],
  ];
  for (const pair of alike) assert.ok(isSamePuzzle(...pair), JSON.stringify(pair));
  for (const pair of unlike) assert.ok(!isSamePuzzle(...pair), JSON.stringify(pair));
});

test("a puzzle with the clues of a saved game, but other words, gets a save of its own", () => {
  const here = browser(STORED);
  const { library } = here;
  const [old] = library.games();
  const puzzle = { ...old.puzzle, rules: "Corners are odd." };
  assert.deepEqual(library.gamesOf(puzzle), []);
  const game = newGame(library.freeId(puzzle), puzzle, "Killer", {});
  library.saveGame(game);
  assert.deepEqual([library.gamesOf(old.puzzle), library.gamesOf(puzzle)], [[old], [game]]);
});

test("a board found to be a daily after it was solved credits its day, once", () => {
  const { library } = browser(STORED);
  const [{ daily, ...result }] = library.results();
  library.saveResult(result);
  library.creditDaily({ started: result.started, finished: { at: result.finished }, daily });
  assert.deepEqual(library.results(), [{ ...result, daily }]);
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
