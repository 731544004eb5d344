import { h } from "../browser/dom.js";
import { askToNotify, canNotify, mayNotify } from "../browser/system-notification.js";
import { language } from "../language/catalogue.js";
import { languages, otherLanguage, switchLanguage } from "../language/choice.js";
import { msg, say } from "../language/messages.js";
import { prefer, preferences } from "../preferences.js";
import { button } from "./button.js";
import { choice, toggle } from "./choice.js";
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
  alerts: msg("When it is my turn in another tab"),
  sound: msg("Play a sound"),
  notify: msg("Show a notification"),
  blocked: msg(
    "The browser has not allowed notifications. You can allow them in its settings for this site.",
  ),
  notLoaded: msg("That language could not be loaded. Try again in a moment."),
};

export function settingsButton() {
  return button(say(TEXT.settings), openSettings, { kind: "round", icon: "settings" });
}

/** @returns {HTMLDialogElement} */
function openSettings() {
  const translate = () => {
    if (!dialog.open) return;
    dialog.close();
    const chosen = openSettings().querySelector(`input[value="${language()}"]`);
    if (chosen instanceof HTMLElement) chosen.focus();
  };
  const dialog = openDialog(say(TEXT.settings), settingsChoices(translate), alertChoices());
  dialog.classList.add("settings");
  return dialog;
}

/** @param {() => void} [onTranslated] Called once the page is in another language. */
export function settingsChoices(onTranslated) {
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
    languageChoice(onTranslated),
  ];
}

export function alertChoices() {
  const sound = toggle(say(TEXT.sound), preferences.sound === "on", (isOn) =>
    prefer("sound", isOn ? "on" : "off"),
  );
  const legend = h("legend", {}, say(TEXT.alerts));
  return h("fieldset", { class: "switches" }, legend, sound, canNotify && notificationSwitch());
}

function notificationSwitch() {
  const element = toggle(
    say(TEXT.notify),
    preferences.notifications === "on" && mayNotify(),
    async (isOn) => {
      const isAllowed = isOn && (await askToNotify());
      prefer("notifications", isAllowed ? "on" : "off");
      for (const input of element.querySelectorAll("input")) input.checked = isAllowed;
      if (isOn && !isAllowed) notice(say(TEXT.blocked));
    },
  );
  return element;
}

/** A button that switches to another language, named in that language. */
export function languageButton() {
  const other = otherLanguage();
  if (!other) return undefined;
  const element = button(languages[other], () => trySwitch(other), { kind: "quiet" });
  element.lang = other;
  return element;
}

/** @param {() => void} [onTranslated] */
function languageChoice(onTranslated) {
  const drawnIn = language();
  const element = choice(say(TEXT.language), Object.entries(languages), drawnIn, async (tag) => {
    await trySwitch(tag);
    for (const input of element.querySelectorAll("input")) input.checked = input.value === language();
    if (language() !== drawnIn) onTranslated?.();
  });
  return element;
}

/** @param {string} tag */
function trySwitch(tag) {
  return switchLanguage(tag).catch(() => notice(say(TEXT.notLoaded)));
}
