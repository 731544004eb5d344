// What the browser keeps between visits. Where it refuses to, things last as long as the page.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function loadItem(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`hearts.${key}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function saveItem(key, value) {
  try {
    localStorage.setItem(`hearts.${key}`, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/**
 * @param {string} key
 * @param {() => void} listener Called when another tab puts one value in the place of another.
 */
export function onReplacedElsewhere(key, listener) {
  addEventListener("storage", (event) => {
    if (event.key === `hearts.${key}` && event.oldValue && event.newValue) listener();
  });
}
