// Starts the page: its look and language, its notices of trouble, and its routes.

import { onOtherGuest, onSignInRefused } from "./api/guest.js";
import { onOutage, onSlowedDown } from "./api/retries.js";
import { notice, persistentNotice } from "./components/notice.js";
import { onLanguageSwitch, startLanguage } from "./language/choice.js";
import { msg, say } from "./language/messages.js";
import { onPreference, preferences } from "./preferences.js";
import { redraw, route, stopAt } from "./router.js";

const RECONNECTING = msg("Reconnecting…");
const RECONNECTED = msg("Connected again.");

function applyLook() {
  document.documentElement.dataset.look = preferences.look;
}

applyLook();
onPreference(applyLook);

// Nothing is drawn until the catalogue is here, so that no English shows first.
await startLanguage();
onLanguageSwitch(redraw);

// The table moves the focus only for someone who plays by keyboard.
for (const input of ["keydown", "pointerdown"]) {
  addEventListener(input, () => document.documentElement.setAttribute("data-input", input), {
    capture: true,
  });
}

let withdraw = () => {};
onOutage((outage) => {
  withdraw();
  if (outage === "begun") withdraw = persistentNotice(say(RECONNECTING));
  if (outage === "over") withdraw = notice(say(RECONNECTED));
});
onSlowedDown((limit) => notice(limit.sentence));
onSignInRefused(stopAt);
onOtherGuest(redraw);

route({
  "/": () => import("./screens/home/home.js"),
  "/game/:id": () => import("./screens/game/game.js"),
  "/online": () => import("./screens/online/online.js"),
  "/join/:code": () => import("./screens/online/join.js"),
  "/daily": () => import("./screens/daily/daily.js"),
  "/daily/:date": () => import("./screens/daily/daily.js"),
  "/replay/:id": () => import("./screens/replay/replay.js"),
  "/stats": () => import("./screens/stats/stats.js"),
  "/rules": () => import("./screens/rules/rules.js"),
});
