// Hints, nudges and walk-throughs as pages to turn. Pure.

import { cellNumber, digitText } from "../../board/squares.js";

/** @import { Highlight } from "../../board/steps.js" */
/** @import { Catalog, Description, Hint, Step } from "../../engine/protocol.js" */
/** @import { Position } from "./play.js" */

/**
 * @typedef {object} Page
 * @property {string} title
 * @property {string} text
 * @property {Highlight} [highlight] what to draw on the board
 * @property {string} [hinted] the square that the hint being explained has filled
 * @property {Position} [position] shown in place of the player's own
 * @property {{ name: string, run: () => unknown }[]} [actions]
 */

/**
 * A step, and then each link of its chain if it is a contradiction.
 * @param {Step} step
 * @returns {Page[]}
 */
function stepPages(step) {
  const links = (step.chain ?? []).map((link) => ({
    title: `If so: ${link.name}`,
    text: link.text,
    highlight: link,
  }));
  return [{ title: step.name, text: step.text, highlight: step }, ...links];
}

/**
 * @param {Hint} hint
 * @returns {Page[]}
 */
export function hintPages({ kind, cell, digit, text, steps }) {
  const answer = `${cell} is ${digitText(digit)}`;
  const pages = steps.flatMap(stepPages);
  if (kind === "deduction" && pages.length > 0) {
    return pages.map((page) => ({ ...page, title: `${answer} · ${page.title}`, hinted: cell }));
  }
  return [...pages, { title: answer, text, highlight: { cells: [cell] }, hinted: cell }];
}

/**
 * Where to look, then which technique, then the reasoning.
 * @param {Hint} hint
 * @param {Catalog} catalog
 * @param {Description} description
 * @returns {Page[]}
 */
export function nudgePages(hint, catalog, description) {
  if (hint.kind !== "deduction" || hint.steps.length === 0) return squarePages(hint, description);
  /** @param {Step} step */
  const rank = (step) => catalog.grades.findIndex(({ id }) => id === step.grade);
  // Easier steps before it are mostly what the player has already seen.
  const key = hint.steps.reduce((hardest, step) => (rank(step) >= rank(hardest) ? step : hardest));
  const technique = catalog.techniques.find(({ id }) => id === key.technique);
  const { houses, clues, cells } = key;
  const highlight = houses.length > 0 ? { houses } : clues.length > 0 ? { clues } : { cells };
  return [
    { title: "Where to look", text: key.look, highlight },
    { title: `Technique: ${key.name}`, text: technique?.text ?? "", highlight },
    ...hint.steps.flatMap(stepPages),
  ];
}

/**
 * A nudge towards a wrong digit, or towards a square that no technique reaches.
 * @param {Hint} hint
 * @param {Description} description
 * @returns {Page[]}
 */
function squarePages({ kind, cell, text }, { houses }) {
  const house = houses.findLast(({ cells }) => cells.includes(cell));
  const [where, which] =
    kind === "correction"
      ? [`One of your digits in ${house?.name} is wrong.`, `The digit in ${cell} is wrong.`]
      : [`No technique applies here. Try ${house?.name}.`, `${cell} has the fewest candidates.`];
  return [
    { title: "Where to look", text: where, highlight: { houses: house ? [house] : [] } },
    { title: "Which square", text: which, highlight: { cells: [cell] } },
    { title: "The answer", text, highlight: { cells: [cell] } },
  ];
}

/**
 * @param {Position} position
 * @param {readonly Step[]} steps
 * @returns {Position} with the steps' digits written in
 */
export function afterSteps(position, steps) {
  const squares = [...position];
  for (const { cell, digit } of steps.flatMap(({ placed }) => placed)) {
    const number = cellNumber(cell, Math.sqrt(position.length));
    squares[number] = { ...squares[number], digit };
  }
  return squares;
}

/**
 * The whole solve, each page with the board as it stood before its step.
 * @param {Position} start
 * @param {{ solved: boolean, steps: Step[] }} explanation
 * @returns {Page[]}
 */
export function walkThroughPages(start, { solved, steps }) {
  let position = start;
  /** @type {Page[]} */
  const pages = [];
  for (const step of steps) {
    for (const page of stepPages(step)) pages.push({ ...page, position });
    position = afterSteps(position, [step]);
  }
  const text = solved
    ? "Every square is filled, without a guess."
    : "The techniques that fortyfive knows go no further than this.";
  return [...pages, { title: "The end", text, position }];
}
