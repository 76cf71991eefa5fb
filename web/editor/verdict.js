// The engine's findings in a few words. Nothing unknown is ever reported as an answer.

import { capitalised } from "../ui/wording.js";

/** @import { Outcomes } from "./analysis.js" */
/** @typedef {"working" | "unknown" | "none" | "multiple" | "unique"} Tone */

/** @param {{ count: number, complete: boolean }} solutions */
export function solutionsText({ count, complete }) {
  return `${count.toLocaleString("en")}${complete ? "" : "+"} solutions`;
}

/**
 * @param {Outcomes} outcomes
 * @returns {{ tone: Tone, text: string }}
 */
export function verdictOf({ solve, count, grade }) {
  if (!solve || solve.state === "working") return { tone: "working", text: "Still working…" };
  if (!solve.value)
    return { tone: "unknown", text: solve.state === "gave-up" ? "Gave up" : "No answer" };
  const { status: tone } = solve.value;
  if (tone === "none") return { tone, text: "No solution" };
  if (tone === "unique") {
    const graded = grade?.value ? ` · ${capitalised(grade.value.grade)}` : "";
    return { tone, text: `One solution${graded}` };
  }
  const counted = count?.value && count.value.count >= 2 ? count.value : undefined;
  return { tone, text: counted ? solutionsText(counted) : "Several solutions" };
}

/**
 * Whether more time, or a second try, could tell the setter more.
 * @param {Outcomes} outcomes
 */
export function isIncomplete(outcomes) {
  const all = Object.values(outcomes);
  if (all.some(({ state }) => state === "working")) return false;
  const { count, analyse, explain } = outcomes;
  const cutShort =
    count?.value?.gave_up === true ||
    analyse?.value?.thorough === false ||
    explain?.value?.ending === "gave-up";
  return cutShort || all.some(({ state }) => state !== "done");
}
