/** @import { DescribeKeyResponse } from "../../../hearts_web/page/sdk.js" */
/** @import { Message } from "../web-page.js" */
import { Actor } from "../../../hearts_web/page/sdk.js";
import { forgetKey, may } from "../key.js";
import { button, h, languages, msg, oneAtATime, otherLanguage, say, switchLanguage } from "../web-page.js";
import { address } from "./words.js";

export const TITLE = msg("Hearts console");
export const GAMES = msg("Games", "a heading");
export const REPORTS = msg("Reports");
export const LOG = msg("Log");
export const BACKUP = msg("Backup");
const FIND = msg("A player's name or id, or a game's id or label");

/** @type {Partial<Record<Actor, Message>>} */
const KEYS = {
  [Actor.OPERATOR]: msg("Operator's key"),
  [Actor.BACKEND]: msg("Backend's key"),
  [Actor.SUPPORT]: msg("Support key"),
};

/**
 * @param {DescribeKeyResponse} key
 * @param {string} screen
 * @param {string} sought
 * @param {() => void} redraw
 */
export function bar({ actor }, screen, sought, redraw) {
  document.title = say(TITLE);
  const link = (/** @type {string} */ name, /** @type {Message} */ label) =>
    h("a", { href: `#/${name}`, "aria-current": name === screen && "page" }, say(label));
  const field = h("input", { class: "field", type: "search", value: sought, required: true, maxlength: 128 });
  field.placeholder = field.ariaLabel = say(FIND);
  const search = () => {
    const before = location.hash;
    location.hash = address("search", field.value.trim());
    if (location.hash === before) redraw();
  };
  const leave = () => {
    forgetKey();
    redraw();
  };
  return h(
    "header",
    { class: "console-bar" },
    h("h1", {}, say(TITLE)),
    h(
      "nav",
      {},
      link("", GAMES),
      may("ListActs") && [link("reports", REPORTS), link("log", LOG)],
      actor === Actor.OPERATOR && link("backup", BACKUP),
    ),
    KEYS[actor] && h("span", {}, say(KEYS[actor])),
    button(say(msg("Forget the key")), leave, { kind: "quiet" }),
    languageButton(),
    h(
      "form",
      { class: "field-row", role: "search", onsubmit: oneAtATime(search) },
      field,
      h("button", { class: "button primary" }, say(msg("Find"))),
    ),
  );
}

export function languageButton() {
  const other = otherLanguage();
  return other && button(languages[other] ?? other, () => switchLanguage(other), { kind: "quiet" });
}
