// The analysis panel: what is wrong with the puzzle, and what would put it right.

import { picture } from "../../board/picture.js";
import { callout, section } from "../../ui/controls.js";
import { button, fill, html } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { capitalised, counted } from "../../ui/wording.js";
import { paintingProblem } from "../tools/region-tool.js";
import { isIncomplete, solutionsText } from "../verdict.js";
import { leaveRow, partList, partRow } from "./parts.js";
import { whenChanged } from "./refresh.js";

/** @import { Analysis as Findings, Catalog, Description, Grading, Solutions, Suggestion } from "../../engine/protocol.js" */
/** @import { Analysis, Outcome, Outcomes } from "../analysis.js" */
/** @import { Editor } from "../editor.js" */
/** @import { Spotlight } from "./parts.js" */

const HEADINGS = {
  none: "Clues that clash",
  multiple: "Clues that would help",
  unique: "Clues it does not need",
};

/** @param {string} text */
function remark(text) {
  return html("p", { class: "muted" }, text);
}

/**
 * What to say in place of an answer that is not there.
 * @param {Outcome<unknown>} outcome
 */
export function standIn({ state, message = "" }) {
  if (state === "working") return html("p", { class: "muted working" }, "Still working…");
  return state === "gave-up" ? remark("Gave up: this took too long.") : callout("error", message);
}

/**
 * @param {Description} description
 * @param {Solutions} solutions
 */
function twoSolutions(description, { solution, second, differences = [] }) {
  const washes = { focus: differences };
  const pictures = Object.entries({ First: solution, Second: second }).map(([which, grid]) => {
    return picture(description, { grid, washes, label: `${which} solution: ${grid}` });
  });
  return section(
    "Two of its solutions",
    html("div", { class: "pair" }, ...pictures),
    remark(`They differ in ${counted(differences.length, "square")}.`),
  );
}

/**
 * @param {Grading} grading
 * @param {Catalog} catalog
 */
function gradeReport({ grade, score, techniques }, catalog) {
  const known = catalog.grades.find(({ id }) => id === grade);
  const used = catalog.techniques.filter(({ id }) => techniques[id] > 0);
  const rows = used.map(({ id, name, text }) => {
    return html("li", { title: text }, capitalised(name), html("b", {}, ` ×${techniques[id]}`));
  });
  return [
    html("p", { class: "grade" }, known?.name ?? "Unrated", html("small", {}, ` score ${score}`)),
    remark(known?.text ?? "No technique that the engine knows finishes it: a solver must guess."),
    html("ul", { class: "techniques" }, ...rows),
  ];
}

/**
 * @param {Catalog} catalog
 * @param {Editor} editor
 * @param {Analysis} analysis
 * @param {Spotlight} spotlight
 */
export function createFindings(catalog, editor, analysis, spotlight) {
  const [warning, advice, solutions, grade, gaps] = Array.from({ length: 5 }, () => {
    return html("div", { class: "stack" });
  });

  /** @param {Suggestion[]} suggestions */
  function suggestionList(suggestions) {
    const { puzzle } = editor.draft;
    const rows = suggestions.map((suggestion) => {
      const { label, cells, count, complete } = suggestion;
      const effect = count === 1 && complete ? "settles it" : `leaves ${solutionsText(suggestion)}`;
      const where = cells.length > 1 ? `${cells.join(" ")} · ` : "";
      const add = iconButton("plus", `Add ${label}`, (event) => {
        leaveRow(event);
        editor.add(suggestion, puzzle);
      });
      const words = html(
        "span",
        { class: "part" },
        capitalised(label),
        html("small", {}, `${where}${effect}`),
      );
      return partRow(cells, spotlight, words, add);
    });
    return html("ul", { class: "parts" }, ...rows);
  }

  /** @param {Findings} findings */
  function adviceOn({ status, clash = [], suggestions = [], redundant = [], thorough }) {
    if (status === "multiple") {
      return [suggestions.length > 0 ? suggestionList(suggestions) : remark("None was found.")];
    }
    if (status === "none") {
      if (clash.length === 0) return [remark("The regions alone cannot be filled.")];
      const alone = clash.length === 1 ? "This cannot be met." : "These cannot all be met.";
      const least = thorough ? "Without any one of them, the rest can." : "Fewer may also clash.";
      return [
        remark(clash.length === 1 ? alone : `${alone} ${least}`),
        partList(clash, editor, spotlight),
      ];
    }
    const caveat = thorough ? "" : " Some could not be checked in time.";
    if (redundant.length === 0)
      return [remark(thorough ? "Every clue is needed." : `None was found.${caveat}`)];
    return [
      remark(`Any one of these can go, and leave one solution.${caveat}`),
      partList(redundant, editor, spotlight),
    ];
  }

  const showWarning = whenChanged((/** @type {string | undefined} */ problem) => {
    fill(
      warning,
      problem && callout("warning", `${problem} Until then the last whole regions count.`),
    );
  });

  const showAdvice = whenChanged(
    (/** @type {Outcomes["solve"]} */ solve, /** @type {Outcomes["analyse"]} */ analyse) => {
      if (!solve?.value || !analyse) return fill(advice, solve && standIn(solve));
      const content = analyse.value ? adviceOn(analyse.value) : [standIn(analyse)];
      return fill(advice, section(HEADINGS[solve.value.status], ...content));
    },
  );

  const showSolutions = whenChanged((/** @type {Solutions | undefined} */ found) => {
    fill(solutions, found?.second && twoSolutions(editor.draft.description, found));
  });

  const showGrade = whenChanged((/** @type {Outcomes["grade"]} */ outcome) => {
    if (!outcome) return fill(grade);
    const content = outcome.value ? gradeReport(outcome.value, catalog) : [standIn(outcome)];
    return fill(grade, section("Grade", ...content));
  });

  const showGaps = whenChanged((/** @type {Outcomes} */ outcomes) => {
    const { candidates, count } = outcomes;
    const failed = Object.values(outcomes).some(({ state }) => state === "failed");
    /** @param {MouseEvent} event */
    const again = (event) => {
      leaveRow(event);
      analysis.start(editor.draft.puzzle, { patient: true });
    };
    fill(
      gaps,
      candidates && !candidates.value && section("Possible digits", standIn(candidates)),
      (count?.state === "gave-up" || count?.value?.gave_up) &&
        remark("Gave up counting the solutions."),
      isIncomplete(outcomes) &&
        (failed || !analysis.patient) &&
        button({}, again, failed ? "Try again" : "Try for longer"),
    );
  });

  function render() {
    const { outcomes } = analysis;
    showWarning(paintingProblem(editor.draft));
    showSolutions(outcomes.solve?.value);
    showGrade(outcomes.grade);
    showAdvice(outcomes.solve, outcomes.analyse);
    showGaps(outcomes);
  }

  return {
    element: html("div", { class: "report" }, warning, solutions, grade, advice, gaps),
    render,
  };
}
