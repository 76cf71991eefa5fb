// The small pictures of rules, each a close-up of a clue as the engine draws it.

import { cluePoints, squareRound } from "../../board/example.js";
import { picture } from "../../board/picture.js";
import { request } from "../../engine/client.js";
import { fill, html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { USUAL_SIZE } from "../edits.js";
import { ruleOf } from "../own/definitions.js";
import { sampleOf } from "../own/sample.js";

/** @import { Bounds, Definition, Description, InputKind, Puzzle } from "../../engine/protocol.js" */
/** @import { ToolRule } from "../own/definitions.js" */

/**
 * How near a face comes to its example: how many of the clue's points it shows, and the rim.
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

/** @type {Partial<Record<InputKind, Bounds>>} The samples that may have no number to aim at. */
const SAMPLE_CROPS = {
  side: { x: -1.1, y: -0.3, width: 1.6, height: 1.6 },
  diagonal: { x: 0, y: 0, width: 4, height: 4 },
  switch: { x: 0, y: 0, width: 3, height: 3 },
};

/**
 * @param {Description} description
 * @param {ToolRule} rule
 */
function cropFor(description, rule) {
  const [count, rim] = CLOSE_UPS[rule.input];
  return squareRound(cluePoints(description, rule).slice(0, count), rim);
}

/** @param {Node} [content] */
export function plainFace(content) {
  return html("span", { class: "face", "aria-hidden": "true" }, content);
}

/** @typedef {{ last: Promise<unknown> }} Queue */

/**
 * Faces are drawn in turn, so that an edit never waits behind them all.
 * @param {Queue} queue
 * @param {() => Promise<Node>} draw
 */
function faceInTurn(queue, draw) {
  const face = plainFace();
  queue.last = queue.last.then(draw).then(
    (drawn) => fill(face, drawn),
    () => fill(face, icon("info")),
  );
  return face;
}

/** @type {Queue[]} */
const [builtIn, own] = [{ last: Promise.resolve() }, { last: Promise.resolve() }];

/**
 * @param {ToolRule} rule
 * @param {Puzzle} example
 */
export function faceOf(rule, example) {
  return faceInTurn(builtIn, async () => {
    const description = await request("describe", { puzzle: example });
    return picture(description, { crop: cropFor(description, rule) });
  });
}

/**
 * @param {Definition} definition
 * @param {{ signal?: AbortSignal }} options
 */
export function ownFaceOf(definition, options) {
  return faceInTurn(own, async () => {
    const length = definition.placement === "square" ? ruleOf(definition).squares.min : undefined;
    const { examples } = await request("define", { definition, length }, options);
    if (!examples) return icon("info");
    const { description, grid } = await sampleOf(definition, examples, USUAL_SIZE, options);
    const crop = SAMPLE_CROPS[definition.placement] ?? cropFor(description, ruleOf(definition));
    return picture(description, {
      crop,
      grid: definition.placement === "switch" ? grid : undefined,
    });
  });
}
