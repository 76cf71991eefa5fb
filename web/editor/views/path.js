// The logical path, a step at a time.

import { fill, html } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { capitalised } from "../../ui/wording.js";
import { standIn } from "./findings.js";
import { whenChanged } from "./refresh.js";

/** @import { Catalog, Ending, Explanation, Step } from "../../engine/protocol.js" */
/** @import { Analysis, Outcomes } from "../analysis.js" */

/**
 * @param {Step} step
 * @param {string} place
 */
function stepReport({ name, grade, text, chain }, place) {
  const links = chain?.map((link) => html("li", {}, link.text));
  return [
    html(
      "div",
      { class: "spread" },
      html("h3", {}, capitalised(name)),
      html("span", { class: "eyebrow" }, `${grade} · ${place}`),
    ),
    html("p", {}, text),
    links && html("ol", { class: "chain" }, ...links),
  ];
}

/** @type {Record<Ending, [string, string]>} */
const ENDINGS = {
  solved: ["Solved", "Logic fills the grid."],
  stalled: ["Logic stops here", "No technique that the engine knows goes further."],
  "several-solutions": [
    "Logic stops here",
    "The puzzle has several solutions, so it needs more clues.",
  ],
  "no-solution": ["Logic stops here", "The puzzle has no solution."],
  "gave-up": ["Gave up", "The next step took too long to find. There may be one."],
};

/** @param {Explanation} explanation */
function endReport({ ending }) {
  const [heading, text] = ENDINGS[ending];
  return [html("h3", {}, heading), html("p", {}, text)];
}

/**
 * @param {Catalog} catalog
 * @param {Analysis} analysis
 * @param {() => void} onMove
 */
export function createPath({ grades }, analysis, onMove) {
  /** The step on show; one past the last is where the path ends. */
  let index = 0;
  const stepsNow = () => analysis.outcomes.explain?.value?.steps ?? [];
  /** @param {number} next */
  const goTo = (next) => {
    index = Math.max(0, Math.min(stepsNow().length, next));
    onMove();
  };
  const goToHardest = () => {
    const ranks = stepsNow().map(({ grade }) => grades.findIndex(({ id }) => id === grade));
    const hardest = Math.max(...ranks);
    const later = ranks.indexOf(hardest, index + 1);
    goTo(later < 0 ? ranks.indexOf(hardest) : later);
  };

  const slider = html("input", { type: "range", min: 0, "aria-label": "Step" });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  const report = html("div", { class: "stack step", role: "status" });
  const stepper = html(
    "div",
    { class: "stepper" },
    iconButton("back", "Previous step", () => goTo(index - 1)),
    slider,
    iconButton("forward", "Next step", () => goTo(index + 1)),
    iconButton("chart", "Next of the hardest steps", goToHardest),
  );

  const rewind = whenChanged((/** @type {Explanation | undefined} */ _explanation) => {
    index = 0;
  });

  const show = whenChanged(
    (
      /** @type {Outcomes["solve"]} */ solve,
      /** @type {Outcomes["explain"]} */ explain,
      /** @type {number} */ shown,
    ) => {
      const explanation = explain?.value;
      stepper.hidden = !explanation?.steps.length;
      if (!explanation) return fill(report, solve && standIn(explain ?? solve));
      const { steps } = explanation;
      Object.assign(slider, { max: steps.length, value: shown });
      return fill(
        report,
        ...(steps[shown]
          ? stepReport(steps[shown], `${shown + 1} of ${steps.length}`)
          : endReport(explanation)),
      );
    },
  );

  return {
    element: html("div", { class: "stack" }, stepper, report),
    render() {
      const { solve, explain } = analysis.outcomes;
      rewind(explain?.value);
      show(solve, explain, index);
    },
    get index() {
      return index;
    },
  };
}
