// Small turns of English.

/**
 * @param {number} count
 * @param {string} noun
 * @returns {string} such as "2 hints"
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * @param {string} text
 * @returns {string}
 */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
