// The tutorial's board, and its lessons in order.

/** @import { Highlight } from "../board/steps.js" */
/** @import { Puzzle } from "../engine/protocol.js" */

/** @type {(sum: number, ...cells: string[]) => { type: string, cells: string[], sum: number }} */
const cage = (sum, ...cells) => ({ type: "cage", cells, sum });

export const SOLUTION = "2143341213244231";

/** @type {Puzzle} */
export const PUZZLE = {
  size: 4,
  givens: ".............2..",
  constraints: [
    cage(6, "r4c1", "r4c2"),
    cage(3, "r1c1", "r1c2"),
    cage(4, "r3c1", "r3c2"),
    cage(8, "r1c3", "r1c4", "r2c3"),
    cage(6, "r2c4", "r3c4"),
    cage(7, "r2c1", "r2c2"),
    cage(6, "r3c3", "r4c3", "r4c4"),
  ],
};

/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {string} text
 * @property {string[]} asks the squares to fill before the next; with none, a button goes on
 * @property {string} [tip] shown after a wrong digit
 * @property {Highlight} [highlight]
 */

const TOP_RIGHT = [{ name: "box 2", cells: ["r1c3", "r1c4", "r2c3", "r2c4"] }];

/** @type {Lesson[]} */
export const LESSONS = [
  {
    title: "One of each",
    text: "On this small board, every row, every column and every 2×2 box holds 1, 2, 3 and 4, once each. A full-size board goes up to 9.",
    asks: [],
    highlight: { houses: TOP_RIGHT },
  },
  {
    title: "Cages add up",
    text: "A dashed outline is a cage. Its digits add up to the number in its corner. The cage at the bottom left makes 6 and has a 2. What is its other digit?",
    asks: ["r4c1"],
    tip: "2 and this digit must make 6.",
    highlight: { clues: [0] },
  },
  {
    title: "Combinations",
    text: "Right, and a finished cage turns teal. Now the 3 cage at the top: only 1 + 2 makes 3. The second column has its 2 already, so which goes where?",
    asks: ["r1c2", "r1c1"],
    tip: "The 2 cannot go in the second column, so it goes in the first.",
    highlight: { clues: [1] },
  },
  {
    title: "No repeats in a cage",
    text: "Good. A digit never comes twice in a cage, so the 4 cage in the third row cannot be 2 + 2. Find its pair, and let the columns settle the order.",
    asks: ["r3c2", "r3c1"],
    tip: "The pair is 1 and 3, and the second column has its 1 already.",
    highlight: { clues: [2] },
  },
  {
    title: "The rule of 45",
    text: "Every box here adds up to 1 + 2 + 3 + 4 = 10. In the top right box, the 8 cage fills all the squares but one. What is left for that square?",
    asks: ["r2c4"],
    tip: "The box makes 10, and the cage takes 8 of that.",
    highlight: { houses: TOP_RIGHT, clues: [3] },
  },
  {
    title: "Why 45?",
    text: "On a full-size board, each row, column and box adds up to 45, so the same trick starts from 45. It opens most killers. Now finish the cage that your 2 is in.",
    asks: ["r3c4"],
    tip: "2 and this digit must make 6.",
    highlight: { clues: [4] },
  },
  {
    title: "Over to you",
    text: "Eight squares are left. Choose any of them, then its digit. A row, column or box with one gap is a good place to start.",
    asks: ["r2c1", "r2c2", "r2c3", "r1c3", "r1c4", "r3c3", "r4c3", "r4c4"],
    tip: "Look at which digits this square’s row, column and box still lack.",
  },
  {
    title: "Solved",
    text: "That is all that an Easy board needs. In a game, Sums lists a cage’s combinations, Notes keeps your pencil marks, and Nudge shows where to look next.",
    asks: [],
  },
];
