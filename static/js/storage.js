/**
 * A small choice that this browser keeps. Some browsers refuse storage altogether.
 * @param {string} key @param {string} [value] stores it first
 */
export function remembered(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(key, value);
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}
