// What the screen tells the player now. Pure.

import { cellName, digitText } from "../board/squares.js";
import { capitalised, counted } from "../ui/wording.js";
import { isBlank, tallyOf } from "./copy.js";
import { cageAt } from "./edits.js";

/** @import { Copy } from "./copy.js" */
/** @import { Desk } from "./desk.js" */

/** @typedef {"printed" | "mine" | "right" | "next" | "anyway"} Answer */
/**
 * @typedef {object} Advice
 * @property {"plain" | "busy" | "good" | "caution" | "bad"} tone
 * @property {string} [lead]
 * @property {string} text
 * @property {Answer[]} [answers]
 */

/**
 * @param {Desk} desk
 * @returns {Advice}
 */
export function adviceOf(desk) {
  if (desk.isReading) return { tone: "busy", text: "Reading the picture…" };
  if (desk.trouble) return { tone: "bad", text: desk.trouble };
  return doubt(desk) ?? verdict(desk) ?? { tone: "plain", text: instruction(desk) };
}

/**
 * @param {Desk} desk
 * @returns {Advice | undefined}
 */
function doubt({ isDoubting, isEager, concern, copy }) {
  if (!isDoubting || !concern) return undefined;
  const lead = isEager ? "Before you play:" : `${copy.doubts.length} to check.`;
  if (concern.kind !== "owner") {
    const text = capitalised(concern.text).replace(/[^.?]$/, "$&.");
    return { tone: "caution", lead, text, answers: ["right"] };
  }
  const digits = concern.cells.length > 1 ? "Are the marked digits" : "Is the marked digit";
  const text = `${digits} printed, or yours?`;
  return { tone: "caution", lead, text, answers: ["printed", "mine"] };
}

/**
 * @param {Desk} desk
 * @returns {Advice | undefined}
 */
function verdict({ proofreader, concern, copy, isEager }) {
  if (!proofreader.verdict) return undefined;
  const { status, slips, cause = "" } = proofreader.verdict;
  if (status === "pending") return { tone: "busy", text: "Checking the copy…" };
  if (status === "unique") return { tone: "good", lead: "One solution.", text: "Ready to play." };
  /** @type {Answer[]} */
  const answers = concern && slips.length > 1 ? ["next"] : [];
  if (isEager) answers.push("anyway");
  if (status === "failed") return { tone: "caution", lead: "Not checked.", text: cause, answers };
  const lead = status === "none" ? "No solution." : "Several solutions.";
  return { tone: "bad", lead, text: concern?.text ?? lack(copy), answers };
}

/** @param {Copy} copy one with a fault that the engine cannot place */
function lack(copy) {
  const { uncovered, untotalled } = tallyOf(copy);
  if (copy.cages.length === 0) return "There is more than one slip: compare it row by row.";
  if (uncovered > 0) return `No cage yet holds ${counted(uncovered, "square")}.`;
  if (untotalled > 0) return `No total is set for ${counted(untotalled, "cage")}.`;
  return "There may be more than one slip: compare it cage by cage.";
}

/** @param {Desk} desk */
function instruction({ tool, copy, cursor, isWorking, typed }) {
  if (tool === "edge") return "Tap between two squares to draw or rub out a cage’s edge.";
  if (tool === "given") return "Choose a square, then the digit that is printed in it.";
  if (tool === "own") return "Choose a square, then the digit that you wrote in it.";
  if (typed) return `Total: ${typed}…`;
  const cage = isWorking ? cageAt(copy, cursor) : undefined;
  if (cage?.sum === null) return "Choose its total, or tap more squares to add them.";
  if (isBlank(copy))
    return "Drag over a cage, then choose its total. For a classic, choose Givens.";
  return "Drag over the next cage. To enlarge one, drag out of it.";
}

/**
 * @param {Copy} copy
 * @returns {[string, string]} the figure to keep in sight, and what is left to do
 */
export function tallyWords(copy) {
  const givens = copy.squares.filter(({ given }) => given).length;
  if (copy.cages.length === 0 && givens > 0) return [counted(givens, "given"), ""];
  const { total, target, uncovered, untotalled } = tallyOf(copy);
  const figure = `${total} of ${target}`;
  if (uncovered > 0) return [figure, `${counted(uncovered, "square")} left`];
  if (untotalled > 0) return [figure, `${counted(untotalled, "total")} left`];
  if (total === target) return [figure, "all caged"];
  return [figure, total < target ? `${target - total} short` : `${total - target} over`];
}

/**
 * What a screen reader says of a square.
 * @param {Copy} copy
 * @param {number} cell
 * @param {boolean} isMarked
 */
export function squareWords(copy, cell, isMarked) {
  const { size, squares, cages } = copy;
  const [{ digit, given }, cage] = [squares[cell], cageAt(copy, cell)];
  const parts = [
    cellName(cell, size),
    digit && `${given ? "given" : "your"} ${digitText(digit)}`,
    cage && `${cage.sum ?? "unfinished"} cage at ${cellName(cage.cells[0], size)}`,
    !cage && cages.length > 0 && "no cage",
    isMarked && "to check",
  ];
  return parts.filter(Boolean).join(", ");
}
