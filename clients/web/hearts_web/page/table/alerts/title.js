// The tab's title during a game.

const parts = { alert: "", prompt: "" };

/**
 * @param {keyof typeof parts} part An alert goes before the table's prompt.
 * @param {string} text Empty for none.
 */
export function setTitle(part, text) {
  if (parts[part] === text) return;
  parts[part] = text;
  const shown = parts.alert ? `● ${parts.alert}` : parts.prompt;
  document.title = shown ? `${shown} · Hearts` : "Hearts";
}
