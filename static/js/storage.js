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

/** What `holdForTab` left. @param {string} key */
export function heldForTab(key) {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Keeps a value through page loads, until the tab closes. @param {string} key @param {string | null} value null forgets it */
export function holdForTab(key, value) {
  try {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, value);
  } catch {
    // The page then does without.
  }
}
