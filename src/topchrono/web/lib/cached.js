// For what every draw would otherwise work out again.

const MOST = 500;

/**
 * `work`, which must depend on its text alone, with a memory of its answers.
 * @template T @param {(text: string) => T} work @returns {(text: string) => T}
 */
export function cached(work) {
  /** @type {Map<string, T>} */
  const answers = new Map();
  return (text) => {
    if (answers.size > MOST) answers.clear();
    if (!answers.has(text)) answers.set(text, work(text));
    return /** @type {T} */ (answers.get(text));
  };
}
