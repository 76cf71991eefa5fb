/**
 * Names and numbers of squares and digits. The page numbers squares from 0 in reading order, and
 * keeps a set of digits as a mask in which digit d is bit d - 1. A `size` is a number of columns,
 * and a digit is a place, from 1, among a board's `characters`.
 */

const DIGIT_CHARACTERS = "123456789ABCDEFG";
const MASK_BITS = 31;

/** @typedef {{ size: number, rows: number, characters: string }} Dimensions */

/**
 * A sudoku is square and counts from 1. A canvas says what it is.
 * @param {{ size?: number, rows?: number, columns?: number, digits?: string }} board
 * @returns {Dimensions}
 */
export function dimensionsOf({ size = 9, rows = size, columns = size, digits }) {
  return { size: columns, rows, characters: digits ?? DIGIT_CHARACTERS.slice(0, size) };
}

/**
 * What a square shows.
 * @typedef {object} Square
 * @property {number} digit 0 when empty
 * @property {boolean} given
 * @property {number} corner a mask of pencil marks
 * @property {number} centre a mask of centre notes
 * @property {number} colours a mask of colours
 * @property {string} pen the player's lines, marks and letters, as pen/strokes.js writes them
 * @property {string} tints the colour of each digit's note, from 1, with 0 for plain: "002" colours 3
 */

/** @type {Readonly<Square>} */
export const EMPTY_SQUARE = Object.freeze({
  digit: 0,
  given: false,
  corner: 0,
  centre: 0,
  colours: 0,
  pen: "",
  tints: "",
});

/**
 * @param {Pick<Square, "tints">} square
 * @param {number} digit
 * @returns {number} the colour of its note, or 0
 */
export function tintOf({ tints }, digit) {
  return Number(tints[digit - 1] ?? 0);
}

/**
 * @param {number} cell
 * @param {number} size
 * @returns {{ row: number, column: number }} both from 0
 */
export function placeOf(cell, size) {
  return { row: Math.floor(cell / size), column: cell % size };
}

/**
 * @param {number} cell
 * @param {number} size
 * @returns {string} such as "r1c1"
 */
export function cellName(cell, size) {
  const { row, column } = placeOf(cell, size);
  return `r${row + 1}c${column + 1}`;
}

/**
 * @param {string} name such as "r1c1"
 * @param {number} size
 * @returns {number}
 */
export function cellNumber(name, size) {
  const [row, column] = name.slice(1).split(/c/i);
  return (Number(row) - 1) * size + Number(column) - 1;
}

/**
 * @param {readonly string[]} names
 * @param {number} size
 * @returns {number[]}
 */
export function cellNumbers(names, size) {
  return names.map((name) => cellNumber(name, size));
}

/**
 * @param {number} digit of a sudoku
 * @returns {string} empty for 0
 */
export function digitText(digit) {
  return spell(digit);
}

/**
 * @param {number} digit
 * @param {string} [characters]
 * @returns {string} empty for 0
 */
export function spell(digit, characters = DIGIT_CHARACTERS) {
  return characters[digit - 1] ?? "";
}

/**
 * @param {string} character
 * @returns {number} 0 for anything but a digit of a sudoku
 */
export function digitValue(character) {
  return character.length === 1 ? digitValues(character)[0] : 0;
}

/**
 * @param {string} text
 * @param {string} [characters]
 * @returns {number[]} one for each character: 0 for anything but a digit
 */
export function digitValues(text, characters = DIGIT_CHARACTERS) {
  const capitals = [...characters.toUpperCase()];
  return [...text].map((character) => capitals.indexOf(character.toUpperCase()) + 1);
}

/**
 * @param {number} mask
 * @param {string} [characters]
 * @returns {string[]} its digits as they are written
 */
export function textsIn(mask, characters) {
  return digitsIn(mask).map((digit) => spell(digit, characters));
}

/**
 * @param {number} count
 * @returns {number[]} 1 to `count`
 */
export function digitsUpTo(count) {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/**
 * @param {readonly number[]} digits
 * @returns {number}
 */
export function maskOf(digits) {
  const held = digits.filter((digit) => digit > 0 && digit <= MASK_BITS);
  return held.reduce((mask, digit) => mask | (1 << (digit - 1)), 0);
}

/**
 * @param {number} mask
 * @returns {number[]}
 */
export function digitsIn(mask) {
  return digitsUpTo(32 - Math.clz32(mask)).filter((digit) => mask & (1 << (digit - 1)));
}

/**
 * @param {string} givens a grid as the engine writes it
 * @param {string} [written] a second grid, of digits that are not givens
 * @param {string} [characters]
 * @returns {Square[]}
 */
export function squaresOf(givens, written = "", characters) {
  const others = digitValues(written, characters);
  return digitValues(givens, characters).map((given, cell) => {
    return { ...EMPTY_SQUARE, digit: given || (others[cell] ?? 0), given: given > 0 };
  });
}

/**
 * @param {import("../engine/protocol.js").Description} description
 * @returns {Square[]} with the givens alone
 */
export function startOf({ givens, digits }) {
  return squaresOf(givens, "", digits);
}

/**
 * @param {readonly Square[]} squares
 * @param {string} [characters]
 * @returns {string} the grid as the engine reads it
 */
export function gridOf(squares, characters) {
  return squares.map(({ digit }) => spell(digit, characters) || ".").join("");
}

/**
 * @param {Square} first
 * @param {Square} second
 * @returns {boolean}
 */
export function isSameSquare(first, second) {
  const fields = /** @type {(keyof Square)[]} */ (Object.keys(EMPTY_SQUARE));
  return fields.every((field) => first[field] === second[field]);
}

/**
 * @param {{ x: number, y: number }} point in squares from the grid's top left corner
 * @param {number} size
 * @param {number} [rows]
 * @returns {number | undefined} nothing outside the grid
 */
export function cellAt({ x, y }, size, rows = size) {
  const inside = Math.min(x, y) >= 0 && x < size && y < rows;
  return inside ? Math.floor(y) * size + Math.floor(x) : undefined;
}
