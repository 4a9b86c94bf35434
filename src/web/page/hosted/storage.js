// A browser may refuse to store anything. The page then plays on, and only forgets at a reload.

/** @param {"localStorage" | "sessionStorage"} place @param {string} name */
export function recall(place, name) {
  try {
    return JSON.parse(window[place].getItem(`wordgames:table:${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Tells whether the value was stored.
 * @param {"localStorage" | "sessionStorage"} place @param {string} name @param {unknown} value
 */
export function remember(place, name, value) {
  try {
    window[place].setItem(`wordgames:table:${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
