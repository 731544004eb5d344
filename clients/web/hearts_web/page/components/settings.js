import { language } from "../language/catalogue.js";
import { languages, otherLanguage, switchLanguage } from "../language/choice.js";
import { msg, say } from "../language/messages.js";
import { prefer, preferences } from "../preferences.js";
import { button } from "./button.js";
import { choice } from "./choice.js";
import { openDialog } from "./dialog.js";
import { notice } from "./notice.js";

const TEXT = {
  settings: msg("Settings"),
  look: msg("Look"),
  pond: msg("Pond"),
  classic: msg("Classic look"),
  speed: msg("Speed of play"),
  relaxed: msg("Relaxed"),
  normal: msg("Normal"),
  fast: msg("Fast"),
  blitz: msg("Blitz"),
  language: msg("Language"),
  notLoaded: msg("That language could not be loaded. Try again in a moment."),
};

export function settingsButton() {
  const open = () => openDialog(say(TEXT.settings), settingsChoices());
  return button(say(TEXT.settings), open, { kind: "round", icon: "settings" });
}

export function settingsChoices() {
  return [
    choice(
      say(TEXT.speed),
      [
        ["relaxed", say(TEXT.relaxed)],
        ["normal", say(TEXT.normal)],
        ["fast", say(TEXT.fast)],
        ["blitz", say(TEXT.blitz)],
      ],
      preferences.speed,
      (speed) => prefer("speed", speed),
    ),
    choice(
      say(TEXT.look),
      [
        ["pond", say(TEXT.pond)],
        ["classic", say(TEXT.classic)],
      ],
      preferences.look,
      (look) => prefer("look", look),
    ),
    languageChoice(),
  ];
}

/** A button that switches to another language, named in that language. */
export function languageButton() {
  const other = otherLanguage();
  if (!other) return undefined;
  const element = button(languages[other], () => trySwitch(other), { kind: "quiet" });
  element.lang = other;
  return element;
}

function languageChoice() {
  const element = choice(say(TEXT.language), Object.entries(languages), language(), async (tag) => {
    await trySwitch(tag);
    for (const input of element.querySelectorAll("input")) input.checked = input.value === language();
  });
  return element;
}

/** @param {string} tag */
function trySwitch(tag) {
  return switchLanguage(tag).catch(() => notice(say(TEXT.notLoaded)));
}
