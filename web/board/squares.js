/**
 * Names and numbers of squares and digits. The page numbers squares from 0 in reading order, and
 * keeps a set of digits as a mask in which digit d is bit d - 1.
 */

const DIGIT_CHARACTERS = "123456789ABCDEFG";

/**
 * What a square shows.
 * @typedef {object} Square
 * @property {number} digit 0 when empty
 * @property {boolean} given
 * @property {number} corner a mask of pencil marks
 * @property {number} centre a mask of centre notes
 * @property {number} colours a mask of colours
 */

/** @type {Readonly<Square>} */
export const EMPTY_SQUARE = Object.freeze({
  digit: 0,
  given: false,
  corner: 0,
  centre: 0,
  colours: 0,
});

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
 * @param {number} digit
 * @returns {string} empty for 0
 */
export function digitText(digit) {
  return DIGIT_CHARACTERS[digit - 1] ?? "";
}

/**
 * @param {string} character
 * @returns {number} 0 for anything but a digit
 */
export function digitValue(character) {
  return character.length === 1 ? DIGIT_CHARACTERS.indexOf(character.toUpperCase()) + 1 : 0;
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
  return digits.reduce((mask, digit) => (digit > 0 ? mask | (1 << (digit - 1)) : mask), 0);
}

/**
 * @param {number} mask
 * @returns {number[]}
 */
export function digitsIn(mask) {
  return digitsUpTo(DIGIT_CHARACTERS.length).filter((digit) => mask & (1 << (digit - 1)));
}

/**
 * @param {string} givens a grid as the engine writes it
 * @param {string} [written] a second grid, of digits that are not givens
 * @returns {Square[]}
 */
export function squaresOf(givens, written = "") {
  return [...givens].map((character, cell) => {
    const given = digitValue(character);
    return { ...EMPTY_SQUARE, digit: given || digitValue(written.charAt(cell)), given: given > 0 };
  });
}

/**
 * @param {readonly Square[]} squares
 * @returns {string} the grid as the engine reads it
 */
export function gridOf(squares) {
  return squares.map(({ digit }) => digitText(digit) || ".").join("");
}

/**
 * @param {Square} first
 * @param {Square} second
 * @returns {boolean}
 */
export function isSameSquare(first, second) {
  const fields = /** @type {const} */ (["digit", "given", "corner", "centre", "colours"]);
  return fields.every((field) => first[field] === second[field]);
}

/**
 * @param {{ x: number, y: number }} point in squares from the grid's top left corner
 * @param {number} size
 * @returns {number | undefined} nothing outside the grid
 */
export function cellAt({ x, y }, size) {
  const inside = Math.min(x, y) >= 0 && Math.max(x, y) < size;
  return inside ? Math.floor(y) * size + Math.floor(x) : undefined;
}
