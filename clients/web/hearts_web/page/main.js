// Starts the page: its look and language, its notices, a sign-in under way, and its routes.

import { reopenNotifications, startNotifications } from "./api/notifications.js";
import { takeAnswer } from "./api/provider.js";
import { onOutage, onSlowedDown } from "./api/retries.js";
import { onPlayerChange, savedCredential } from "./api/saved-players.js";
import { onShutOut } from "./api/token.js";
import { notice, persistentNotice } from "./components/notice.js";
import { showOffers, withdrawOffers } from "./components/offers.js";
import { onLanguageSwitch, startLanguage } from "./language/choice.js";
import { msg, say } from "./language/messages.js";
import { onPreference, preferences } from "./preferences.js";
import { go, redraw, route, stopAt } from "./router.js";
import { finishSignIn } from "./screens/sign-in/finish.js";

const RECONNECTING = msg("Reconnecting…");
const RECONNECTED = msg("Connected again.");

function applyLook() {
  document.documentElement.dataset.look = preferences.look;
}

applyLook();
onPreference(applyLook);

const providerAnswer = takeAnswer();

// Nothing is drawn until the catalogue is here, so that no English shows first.
await startLanguage();
onLanguageSwitch(() => {
  redraw();
  reopenNotifications();
});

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

if (providerAnswer) await finishSignIn(providerAnswer);
onShutOut((error) => {
  withdrawOffers();
  stopAt(error);
});
onPlayerChange((wasElsewhere) => {
  // After a sign-out, any screen but Home would make a new guest.
  if (wasElsewhere) savedCredential() ? redraw() : go("#/");
});
showOffers();
startNotifications();

route({
  "/": () => import("./screens/home/home.js"),
  "/game/:id": () => import("./screens/game/game.js"),
  "/online": () => import("./screens/online/online.js"),
  "/join/:code": () => import("./screens/online/join.js"),
  "/daily": () => import("./screens/daily/daily.js"),
  "/daily/:date": () => import("./screens/daily/daily.js"),
  "/replay/:id": () => import("./screens/replay/replay.js"),
  "/stats": () => import("./screens/stats/stats.js"),
  "/profile": () => import("./screens/profile/profile.js"),
  "/link/:code": () => import("./screens/profile/link.js"),
  "/rules": () => import("./screens/rules/rules.js"),
});
