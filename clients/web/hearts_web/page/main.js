// Starts the page: its look and language, its notices, a sign-in under way, and its routes.

import { trouble } from "./api/client.js";
import { reopenNotifications, startNotifications } from "./api/notifications.js";
import { takeAnswer } from "./api/provider.js";
import { onPlayerChange, savedCredential } from "./api/saved-players.js";
import { keepFocus } from "./browser/focus.js";
import { installServiceWorker } from "./browser/install.js";
import { showConnection } from "./components/connection.js";
import { notice } from "./components/notice.js";
import { showOffers, withdrawOffers } from "./components/offers.js";
import { onLanguageSwitch, startLanguage } from "./language/choice.js";
import { onPreference, preferences } from "./preferences.js";
import { go, redraw, route, stopAt } from "./router.js";
import { finishSignIn } from "./screens/sign-in/finish.js";

function applyLook() {
  document.documentElement.dataset.look = preferences.look;
  // On a home screen, this is the colour of the phone's status bar.
  const water = getComputedStyle(document.documentElement).getPropertyValue("--water");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", water);
}

applyLook();
onPreference(applyLook);

const providerAnswer = takeAnswer();

// Nothing is drawn until the catalogue is here, so that no English shows first.
await startLanguage();
onLanguageSwitch(() => {
  redraw({ keepsSettings: true });
  reopenNotifications();
});

keepFocus();
// The table moves the focus only for someone who plays by keyboard.
for (const input of ["keydown", "pointerdown"]) {
  addEventListener(input, () => document.documentElement.setAttribute("data-input", input), {
    capture: true,
  });
}

showConnection();
trouble.onSlowedDown = (limit) => notice(limit.message);

if (providerAnswer) await finishSignIn(providerAnswer);
trouble.onShutOut = (error) => {
  withdrawOffers();
  stopAt(error);
};
onPlayerChange((wasElsewhere) => {
  // After a sign-out, any screen but Home would make a new guest.
  if (wasElsewhere) savedCredential() ? redraw() : go("#/");
});
showOffers();
startNotifications();
installServiceWorker();

route({
  "/": () => import("./screens/home/home.js"),
  "/game/:id": () => import("./screens/game/game.js"),
  "/online": () => import("./screens/online/online.js"),
  "/join/:code": () => import("./screens/online/join.js"),
  "/daily": () => import("./screens/daily/daily.js"),
  "/daily/:date": () => import("./screens/daily/daily.js"),
  "/tournaments": () => import("./screens/tournaments/overview.js"),
  "/tournaments/new": () => import("./screens/tournaments/create.js"),
  "/tournament/:code": () => import("./screens/tournaments/tournament.js"),
  "/tournament/:code/deal/:deal": () => import("./screens/tournaments/deal.js"),
  "/replay/:id": () => import("./screens/replay/replay.js"),
  "/compare/:own/:other": () => import("./screens/compare/compare.js"),
  "/leagues": () => import("./screens/leagues/leagues.js"),
  "/league/:code": () => import("./screens/leagues/league.js"),
  "/stats": () => import("./screens/stats/stats.js"),
  "/profile": () => import("./screens/profile/profile.js"),
  "/link/:code": () => import("./screens/profile/link.js"),
  "/rules": () => import("./screens/rules/rules.js"),
});
