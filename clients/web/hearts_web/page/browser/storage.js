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
 * @returns {boolean} Whether it will outlast the page.
 */
export function saveItem(key, value) {
  try {
    localStorage.setItem(`hearts.${key}`, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  return !unsaved.has(key);
}

/**
 * Empty if it is missing or damaged.
 * @param {string} key
 */
export function loadList(key) {
  try {
    return [...JSON.parse(loadItem(key))].filter(Boolean);
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {unknown[]} list
 */
export function saveList(key, list) {
  return saveItem(key, JSON.stringify(list));
}

/**
 * @param {string} key
 * @param {() => void} listener Called when another tab, or a later page in this one, has changed the value.
 */
export function onChangedElsewhere(key, listener) {
  let whenLeft = "";
  addEventListener("storage", (event) => event.key === `hearts.${key}` && listener());
  addEventListener("pagehide", () => {
    whenLeft = loadItem(key);
  });
  addEventListener("pageshow", (event) => event.persisted && loadItem(key) !== whenLeft && listener());
}
