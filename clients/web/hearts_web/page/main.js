// Wires the page: its routes, its look and language, and word of outages.

import { onOutage } from "./api/retries.js";
import { notice, standingNotice } from "./components/notice.js";
import { language, say } from "./language.js";
import { onPreference, preferences } from "./preferences.js";
import { redraw, route } from "./router.js";

const RECONNECTING = { en: "Reconnecting…", tr: "Yeniden bağlanılıyor…" };
const RECONNECTED = { en: "Connected again.", tr: "Bağlantı yeniden kuruldu." };

function dress() {
  document.documentElement.dataset.look = preferences.look;
  document.documentElement.lang = language();
}

dress();
onPreference((name) => {
  dress();
  if (name === "language") redraw();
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
  if (outage === "begun") withdraw = standingNotice(say(RECONNECTING));
  if (outage === "over") withdraw = notice(say(RECONNECTED));
});

route({
  "/": () => import("./screens/home.js"),
  "/game/:id": () => import("./screens/game.js"),
  "/online": () => import("./screens/online.js"),
  "/join/:code": () => import("./screens/join.js"),
  "/daily": () => import("./screens/daily.js"),
  "/daily/:date": () => import("./screens/daily.js"),
  "/replay/:id": () => import("./screens/replay.js"),
  "/stats": () => import("./screens/stats.js"),
  "/rules": () => import("./screens/rules.js"),
});
