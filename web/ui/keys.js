// Keys on any keyboard layout.

/**
 * What is printed on the key if that is a digit or Latin letter, else what QWERTY has there.
 * @param {{ key: string, code: string }} stroke
 * @returns {string}
 */
export function characterOf({ key, code }) {
  if (/^[a-z\d]$/i.test(key)) return key;
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  const letter = /^\p{L}$/u.test(key) ? /^Key(.)$/.exec(code)?.[1] : undefined;
  return digit ?? letter ?? key;
}
