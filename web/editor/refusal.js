// The engine's reason for refusing a puzzle, as a setter who sees no JSON should read it.

/** The clue's place and type; then, for a setter's own rule, its name and the field at fault. */
const WHEREABOUTS =
  /^.*?constraints\[(\d+)\][^:]*: (?:[a-z-]+: )?(?:"(?:\\.|[^"])*": logic[\w.]*(?:: |, (?=character)))?/i;

/**
 * @param {string} message
 * @returns {{ clue?: number, cause: string }}
 */
export function refusalIn(message) {
  const found = WHEREABOUTS.exec(message);
  if (!found) return { cause: message };
  return { clue: Number(found[1]), cause: message.slice(found[0].length) };
}
