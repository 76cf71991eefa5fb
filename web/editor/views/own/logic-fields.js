// The rule form's logic: a card for each condition, and buttons that add the others.

import { section, toggle } from "../../../ui/controls.js";
import { button, fill, html } from "../../../ui/dom.js";
import { icon, iconButton } from "../../../ui/icons.js";
import { textField, VERBATIM } from "./fields.js";

/** @import { Fold, Logic } from "../../../engine/protocol.js" */

/**
 * @typedef {object} Condition
 * @property {Exclude<keyof Logic, "distinct">} key
 * @property {string} name
 * @property {string} help
 * @property {string} [example] of a condition that is one expression
 * @property {Fold} [fold] an example of one that is three
 */

/** @type {Condition[]} Those with no example come from other programs, and can only be removed. */
const CONDITIONS = [
  { key: "each", name: "Each square", help: "True of every `digit`", example: "digit % 2 == 1" },
  {
    key: "neighbours",
    name: "Neighbours",
    help: "True of every digit `a` and its neighbour `b`",
    example: "abs(a - b) >= 3",
  },
  {
    key: "pairs",
    name: "Any two",
    help: "True of every digit `a` and any later one `b`",
    example: "a + b != 10",
  },
  {
    key: "whole",
    name: "Whole clue",
    help: "True of the list `digits`. For short clues",
    example: "sum(digits) % 5 == 0",
  },
  {
    key: "fold",
    name: "Fold",
    help: "Carries a `state` past each `digit`, whose `index` counts from 0. For any length",
    fold: { start: "0", step: "(state + digit) % 5", accept: "state == 0" },
  },
  {
    key: "tally",
    name: "Fold for each digit",
    help: "Carries a `state` past each `digit`, once for every digit `d` of the grid",
    fold: { start: "0", step: "digit == d ? state + 1 : state", accept: "state != 1" },
  },
  {
    key: "pattern",
    name: "Pattern",
    help: "A regular expression that matches all the digits",
    example: "[1-4]+[5-9]+",
  },
  { key: "sum", name: "Weighted sum", help: "It is kept as the puzzle's file has it" },
  { key: "machine", name: "State machine", help: "It is kept as the puzzle's file has it" },
];

/** @type {[keyof Fold, string, string?][]} */
const FOLD_PARTS = [
  ["start", "First state"],
  ["step", "Next state", "null breaks the rule"],
  ["accept", "True at the end"],
];

const REFERENCE = [
  ["Names", "`n` is the grid's size, `length` the clue's, and `label` its number"],
  ["Numbers", "`+` `-` `*` `/` `%` `abs(x)` `min(x, y)` `max(x, y)` `gcd(x, y)` `pow(x, y)`"],
  [
    "Tests",
    "`==` `!=` `<` `<=` `>` `>=` `!` `&&` `||` `test ? x : y` `x in list` `isPrime(x)` `isSquare(x)`",
  ],
  ["Of a list", "`list[0]` `size` `sum` `product` `min` `max` `number` `count(list, x)`"],
  ["Making lists", "`[x, y]` `sort` `unique` `reverse` `range(from, to)` `slice(list, from, to)`"],
  ["Loops", "`list.all(x, test)` `.exists` `.exists_one` `.filter` `list.map(x, value)`"],
];

/** @param {string} text with code between backticks */
function withCode(text) {
  return text.split("`").map((part, index) => (index % 2 ? html("code", {}, part) : part));
}

/**
 * @param {Condition} condition
 * @param {Logic} logic
 * @param {() => void} onChange
 */
function expressionFields({ key, name, help, example, fold }, logic, onChange) {
  /** @param {string} placeholder */
  const code = (placeholder) => ({ class: "expression", rows: 1, placeholder, ...VERBATIM });
  if (fold) {
    const held = /** @type {Fold} */ (logic[key]);
    return FOLD_PARTS.map(([part, label, help]) => {
      const look = { label, help, field: `logic.${key}.${part}`, attributes: code(fold[part]) };
      return textField(look, held[part], (text) => {
        held[part] = text;
        onChange();
      }).element;
    });
  }
  if (!example) return [];
  const label = `${name}: ${help.replaceAll("`", "")}`;
  const look = { label, field: `logic.${key}`, attributes: code(example) };
  const { element, caption } = textField(look, String(logic[key]), (text) => {
    Object.assign(logic, { [key]: text });
    onChange();
  });
  caption.className = "visually-hidden";
  return [element];
}

/**
 * @param {Logic} logic changed in place
 * @param {() => void} onChange
 */
export function logicFields(logic, onChange) {
  const cards = html("div", { class: "conditions stack" });
  const adders = html("div", { class: "adders", role: "group", "aria-label": "Add a condition" });

  /** @param {Condition} condition */
  function card(condition) {
    const { key, name, help } = condition;
    const remove = iconButton("close", `Remove the condition: ${name}`, () => {
      delete logic[key];
      element.remove();
      showAdders();
      adders.querySelector("button")?.focus();
      onChange();
    });
    const title = html("p", {}, html("strong", {}, name), html("small", {}, ...withCode(help)));
    const element = html(
      "div",
      { class: "condition", role: "group", "aria-label": name },
      title,
      ...expressionFields(condition, logic, onChange),
      remove,
    );
    return element;
  }

  /** @param {Condition} condition */
  function adder(condition) {
    const add = () => {
      const blank = condition.fold ? { start: "", step: "", accept: "" } : "";
      Object.assign(logic, { [condition.key]: blank });
      cards.appendChild(card(condition)).querySelector("textarea")?.focus();
      showAdders();
      onChange();
    };
    return button({}, add, icon("plus"), condition.name);
  }

  function showAdders() {
    const unused = CONDITIONS.filter(({ key }) => logic[key] === undefined);
    fill(adders, ...unused.filter(({ example, fold }) => example ?? fold).map(adder));
  }

  fill(cards, ...CONDITIONS.filter(({ key }) => logic[key] !== undefined).map(card));
  showAdders();
  const distinct = toggle({ name: "Digits do not repeat" }, logic.distinct ?? false, (checked) => {
    logic.distinct = checked || undefined;
    onChange();
  });
  const entries = REFERENCE.flatMap(([kind, text]) => [
    html("dt", {}, kind),
    html("dd", {}, ...withCode(text)),
  ]);
  const reference = html(
    "details",
    { class: "reference" },
    html("summary", {}, "What an expression can use"),
    html("dl", {}, ...entries),
  );
  return section("What must hold", distinct, cards, adders, reference);
}
