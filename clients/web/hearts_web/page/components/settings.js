import { say } from "../language/messages.js";
import { prefer, preferences } from "../preferences.js";
import { button } from "./button.js";
import { choice } from "./choice.js";
import { openDialog } from "./dialog.js";

const WORDS = {
  settings: { en: "Settings", tr: "Ayarlar" },
  look: { en: "Look", tr: "Görünüm" },
  pond: { en: "Pond", tr: "Gölet" },
  classic: { en: "Classic look", tr: "Klasik görünüm" },
  speed: { en: "Speed of play", tr: "Oyun hızı" },
  relaxed: { en: "Relaxed", tr: "Sakin" },
  normal: { en: "Normal", tr: "Normal" },
  fast: { en: "Fast", tr: "Hızlı" },
  blitz: { en: "Blitz", tr: "Şimşek" },
  language: { en: "Language", tr: "Dil" },
};

export function settingsButton() {
  const open = () => openDialog(say(WORDS.settings), settingsChoices());
  return button(say(WORDS.settings), open, { kind: "round", icon: "settings" });
}

export function settingsChoices() {
  return [
    choice(
      say(WORDS.speed),
      [
        ["relaxed", say(WORDS.relaxed)],
        ["normal", say(WORDS.normal)],
        ["fast", say(WORDS.fast)],
        ["blitz", say(WORDS.blitz)],
      ],
      preferences.speed,
      (speed) => prefer("speed", speed),
    ),
    choice(
      say(WORDS.look),
      [
        ["pond", say(WORDS.pond)],
        ["classic", say(WORDS.classic)],
      ],
      preferences.look,
      (look) => prefer("look", look),
    ),
    choice(
      say(WORDS.language),
      [
        ["en", "English"],
        ["tr", "Türkçe"],
      ],
      preferences.language,
      (language) => prefer("language", language),
    ),
  ];
}
