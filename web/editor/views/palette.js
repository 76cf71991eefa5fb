// The tools and switches: one tile each, pictured by the engine's own example of the rule.

import { cluePoints, squareRound } from "../../board/example.js";
import { picture } from "../../board/picture.js";
import { request } from "../../engine/client.js";
import { button, fill, html, setAttributes } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { BASIC_TOOLS } from "../editor.js";
import { isOn, isSwitch, switchesOf, toggled } from "../switches.js";
import { whenChanged } from "./refresh.js";
import { roveAmong, setTabStop } from "./roving.js";

/** @import { Description, InputKind, Puzzle, Rule } from "../../engine/protocol.js" */
/** @import { Editor } from "../editor.js" */

/** @type {Record<InputKind, string>} */
const GROUPS = {
  area: "Areas and squares",
  square: "Areas and squares",
  line: "Lines",
  "circled-line": "Lines",
  edge: "Between squares",
  corner: "Between squares",
  diagonal: "Outside the grid",
  side: "Outside the grid",
  switch: "Whole grid",
};

/** @type {Record<string, () => Node>} */
const BASIC_FACES = {
  givens: () => html("b", {}, "5"),
  regions: () => icon("games"),
  eraser: () => icon("erase"),
};

/**
 * How near a tile comes to its example: how many of the clue's points it shows, and the rim.
 * @type {Record<InputKind, [number, number]>}
 */
const CLOSE_UPS = {
  area: [3, 0.55],
  square: [1, 0.65],
  line: [4, 0.6],
  "circled-line": [4, 0.6],
  edge: [2, 0],
  corner: [4, 0],
  diagonal: [1, 0.7],
  side: [1, 0.7],
  switch: [0, 0],
};

/**
 * @param {Description} description
 * @param {Rule} rule
 */
function cropFor(description, rule) {
  const [count, rim] = CLOSE_UPS[rule.input];
  return squareRound(cluePoints(description, rule).slice(0, count), rim);
}

/** @type {Promise<unknown>} Faces are drawn in turn, so that an edit never waits behind them all. */
let lastFace = Promise.resolve();

/**
 * @param {Rule} rule
 * @param {Puzzle} example
 */
function faceOf(rule, example) {
  const face = html("span", { class: "face" });
  lastFace = lastFace
    .then(() => request("describe", { puzzle: example }))
    .then(
      (description) => fill(face, picture(description, { crop: cropFor(description, rule) })),
      () => fill(face, icon("info")),
    );
  return face;
}

/**
 * @param {Rule[]} rules
 * @param {Editor} editor
 * @param {() => void} onChoose
 */
export function createPalette(rules, editor, onChoose) {
  /** @type {Map<string, HTMLElement[]>} */
  const groups = new Map(["Basics", ...Object.values(GROUPS)].map((name) => [name, []]));
  /** @type {Map<HTMLElement, () => boolean>} */
  const pressedTests = new Map();
  /** @type {Map<string, HTMLElement>} */
  const toolTiles = new Map();

  /**
   * @param {{ group: string, name: string, text?: string, face: HTMLElement }} look
   * @param {(event: MouseEvent) => unknown} onClick
   * @param {() => boolean} isPressed
   */
  function addTile({ group, name, text, face }, onClick, isPressed) {
    setAttributes(face, { "aria-hidden": "true" });
    const tile = button({ class: "tile", title: text }, onClick, face, html("span", {}, name));
    groups.get(group)?.push(tile);
    pressedTests.set(tile, isPressed);
    return tile;
  }

  /**
   * @param {string} id
   * @param {Parameters<typeof addTile>[0]} look
   */
  function addTool(id, look) {
    const choose = () => {
      editor.use(() => editor.chooseTool(id));
      expand(false);
      onChoose();
    };
    const isChosen = () => editor.tool.id === id;
    toolTiles.set(id, addTile(look, choose, isChosen));
  }

  for (const { id, name } of BASIC_TOOLS) {
    addTool(id, {
      group: "Basics",
      name,
      face: html("span", { class: "face" }, BASIC_FACES[id]()),
    });
  }
  for (const rule of rules) {
    const look = { group: GROUPS[rule.input], name: rule.name, text: rule.text };
    if (!isSwitch(rule)) addTool(rule.type, { ...look, face: faceOf(rule, rule.example) });
    for (const each of isSwitch(rule) ? switchesOf(rule) : []) {
      const others = (rule.example.constraints ?? []).filter(({ type }) => type !== rule.type);
      const face = faceOf(rule, { ...rule.example, constraints: [...others, each.constraint] });
      const flip = () => editor.edit((puzzle) => toggled(puzzle, each));
      const tile = addTile({ ...look, name: each.name, face }, flip, () =>
        isOn(editor.draft.puzzle, each),
      );
      tile.classList.add("switch-tile");
    }
  }

  const tiles = [...groups.values()].flat();
  roveAmong(tiles);
  const sections = [...groups].map(([name, members]) => {
    const title = html("span", { class: "eyebrow", "aria-hidden": "true" }, name);
    return html("div", { class: "tiles", role: "group", "aria-label": name }, title, ...members);
  });
  const strip = html(
    "div",
    { class: "strip", role: "toolbar", "aria-label": "Tools" },
    ...sections,
  );
  const more = button(
    { class: "icon-button more", "aria-label": "All tools", "aria-expanded": "false" },
    () => expand(more.ariaExpanded === "false"),
    icon("down"),
  );
  const element = html("div", { class: "palette" }, strip, more);
  element.addEventListener("click", ({ target }) => target === element && expand(false));
  element.addEventListener("keydown", ({ key }) => key === "Escape" && expand(false));

  /** @param {boolean} expanded */
  function expand(expanded) {
    more.ariaExpanded = String(expanded);
    element.classList.toggle("expanded", expanded);
    queueMicrotask(render);
  }

  const reveal = whenChanged((/** @type {string} */ id, /** @type {boolean} */ _expanded) => {
    const tile = toolTiles.get(id);
    setTabStop(tiles, tile);
    if (!tile) return;
    // Only the strip scrolls: the board must not move from under a finger.
    const [inner, outer] = [tile, strip].map((box) => box.getBoundingClientRect());
    if (inner.left < outer.left || inner.right > outer.right) {
      strip.scrollLeft += inner.left - outer.left - (outer.width - inner.width) / 2;
    }
  });

  function render() {
    for (const [tile, isPressed] of pressedTests) {
      setAttributes(tile, { "aria-pressed": String(isPressed()) });
    }
    reveal(editor.tool.id, more.ariaExpanded === "true");
  }

  const inOrder = [...toolTiles].sort(
    ([, one], [, other]) => tiles.indexOf(one) - tiles.indexOf(other),
  );
  return { element, render, toolOrder: inOrder.map(([id]) => id) };
}
