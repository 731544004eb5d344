// Starts the console, and shows the screen that the address names after its "#".

import { Code, isRefusal, Reason, RefusedError } from "../../hearts_web/page/sdk.js";
import { describeKey, forgetKey } from "./key.js";
import { bar } from "./parts/bar.js";
import { backupScreen } from "./screens/backup.js";
import { gameScreen } from "./screens/game.js";
import { gamesScreen } from "./screens/games.js";
import { logScreen, reportsScreen } from "./screens/log.js";
import { playerScreen } from "./screens/player.js";
import { searchScreen } from "./screens/search.js";
import { signInScreen } from "./screens/sign-in.js";
import { byId, explain, fill, h, onLanguageSwitch, panel, startLanguage } from "./web-page.js";

/** @typedef {{subject: string, redraw: () => void, signal: AbortSignal}} Request */

/** @type {Map<string, (request: Request) => Promise<HTMLElement[]>>} */
const SCREENS = new Map([
  ["search", searchScreen],
  ["player", playerScreen],
  ["game", gameScreen],
  ["reports", reportsScreen],
  ["log", logScreen],
  ["backup", backupScreen],
]);

let current = new AbortController();

async function redraw() {
  current.abort();
  current = new AbortController();
  const { signal } = current;
  const [name = "", query] = location.hash.slice(2).split("?");
  const subject = new URLSearchParams(query).get("q") ?? "";
  const main = h("main", { class: "column" });
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  try {
    const key = await describeKey();
    if (signal.aborted) return;
    if (!key) return fill(byId("app"), signInScreen(redraw));
    fill(byId("app"), bar(key, name, name === "search" ? subject : "", redraw), main);
    fill(main, await (SCREENS.get(name) ?? gamesScreen)({ subject, redraw, signal }));
  } catch (error) {
    if (signal.aborted) return;
    const isKeyRefused = error instanceof RefusedError && error.code === Code.Unauthenticated;
    if (isKeyRefused || (!main.isConnected && isRefusal(error, Reason.NOT_OPERATOR))) {
      forgetKey();
      return fill(byId("app"), signInScreen(redraw));
    }
    fill(main, panel("", h("p", { role: "alert" }, explain(error))));
    if (!main.isConnected) fill(byId("app"), main);
  }
}

await startLanguage();
onLanguageSwitch(redraw);
addEventListener("hashchange", redraw);
redraw();
