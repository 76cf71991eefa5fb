// Rules for a setter to start from. Between them they show each way to write logic.

/** @import { Definition } from "../../engine/protocol.js" */

/** @type {Definition} */
export const BLANK_RULE = { name: "", text: "", placement: "line", logic: { neighbours: "" } };

/** @type {Definition[]} */
export const STARTERS = [
  {
    name: "Prime line",
    text: "Neighbours on a thin blue line total a prime.",
    placement: "line",
    logic: { neighbours: "isPrime(a + b)" },
  },
  {
    name: "Spread cage",
    text: "Digits in a yellow cage do not repeat. Its number is the largest less the smallest.",
    hint: "Its largest digit is {label} more than its smallest.",
    placement: "area",
    label: "Spread",
    look: { colour: "yellow" },
    logic: { distinct: true, whole: "max(digits) - min(digits) == label" },
  },
  {
    name: "Dozens line",
    text: "A dashed green line splits into runs that each total 12.",
    placement: "line",
    look: { colour: "green", pattern: "dashed" },
    logic: {
      fold: {
        start: "0",
        step: "state + digit > 12 ? null : (state + digit) % 12",
        accept: "state == 0",
      },
    },
  },
  {
    name: "Coprime line",
    text: "No two digits on a dotted purple line share a factor above 1.",
    placement: "line",
    look: { colour: "purple", pattern: "dotted" },
    logic: { pairs: "gcd(a, b) == 1" },
  },
  {
    name: "Difference diamond",
    text: "Digits on either side of an orange diamond differ by its number.",
    hint: "Its digits differ by {label}.",
    placement: "edge",
    label: "Difference",
    look: { colour: "orange", shape: "diamond" },
    logic: { neighbours: "abs(a - b) == label" },
  },
  {
    name: "Prime square",
    text: "A digit on a pink diamond is prime.",
    placement: "square",
    look: { colour: "pink", shape: "diamond" },
    logic: { each: "isPrime(digit)" },
  },
];
