// A shared table before its game starts.

/** @import { GameView } from "#api" */
/** @import { Feed } from "../../api/feed.js" */
import { command } from "../../api/calls.js";
import { timeUntil } from "../../api/clock.js";
import { portrait } from "../../art/characters.js";
import { fill, h } from "../../browser/dom.js";
import { publicLink } from "../../browser/links.js";
import { saveItem } from "../../browser/storage.js";
import { every } from "../../browser/timers.js";
import { button, copyButton } from "../../components/button.js";
import { announce } from "../../components/notice.js";
import { panel } from "../../components/panel.js";
import { topBar } from "../../components/top-bar.js";
import { say } from "../../language/messages.js";
import { seatNames, YOU } from "../../language/names.js";
import { go } from "../../router.js";
import { SPECTATOR_LINK } from "../../table/controls/menu.js";
import { HOUSE_RULES, houseRules } from "../../table/status/house-rules.js";

const WORDS = {
  title: { en: "Waiting room", tr: "Bekleme odası" },
  seats: { en: "At the table", tr: "Masadakiler" },
  free: { en: "Free", tr: "Boş" },
  host: { en: "Host", tr: "Masa sahibi" },
  came: { en: "{name} sat down.", tr: "{name} masaya oturdu." },
  start: { en: "Start the game", tr: "Oyunu başlat" },
  leave: { en: "Leave", tr: "Ayrıl" },
  youStart: { en: "Bots take the seats that are still free.", tr: "Boş kalan koltuklara bot oturur." },
  allHere: { en: "Everyone is here.", tr: "Herkes burada." },
  hostStarts: { en: "Waiting for {name} to start the game.", tr: "Oyunu {name} başlatacak." },
  startsIn: { en: "The game starts in {seconds} s.", tr: "Oyun {seconds} sn sonra başlıyor." },
  startsNow: { en: "The game is about to start.", tr: "Oyun başlamak üzere." },
  invite: { en: "Invite your friends", tr: "Arkadaşlarını çağır" },
  code: { en: "Invite code", tr: "Davet kodu" },
  link: { en: "Invite link", tr: "Davet bağlantısı" },
  copy: { en: "Copy link", tr: "Kopyala" },
  scan: { en: "QR code of the invite link", tr: "Davet bağlantısının karekodu" },
};

/**
 * @param {HTMLElement} root
 * @param {Feed} feed
 * @param {AbortSignal} signal
 * @returns {Promise<GameView>} The first view without a lobby.
 */
export async function waitingRoom(root, feed, signal) {
  let view = feed.first;
  const { gameId } = view;
  const seats = h("ul", { class: "lobby-seats" });
  const status = h("p", { class: "lobby-status" });
  const startGame = async () => {
    await feed.entropySent;
    await command("TableService/StartGame", { gameId }, { signal });
  };
  const leaveGame = async () => {
    await command("TableService/LeaveGame", { gameId }, { signal });
    view = { ...view, seat: undefined };
    saveItem("invite", "");
    go("#/online", { replace: true });
  };
  const start = button(say(WORDS.start), startGame, { kind: "primary" });
  const leave = button(say(WORDS.leave), leaveGame);
  const watching = copyButton(say(SPECTATOR_LINK), await publicLink(`#/game/${gameId}`), { icon: "eye" });
  const table = panel(say(WORDS.seats), seats, status, h("div", { class: "actions" }, leave, start));
  const rules = panel(say(HOUSE_RULES.title), houseRules(view), watching);
  const invite = await invitation(view.lobby?.inviteCode ?? "");
  root.classList.add("lobby");
  root.classList.toggle("online", Boolean(invite));
  const panels = invite ? [h("div", {}, table, rules), h("div", {}, invite)] : [table, rules];
  fill(root, topBar(say(WORDS.title)), h("div", { class: invite ? "column halves" : "column" }, panels));

  const waiting = new AbortController();
  every(500, waiting.signal, () => fill(status, howItStarts(view)));
  try {
    while (view.lobby) {
      fill(seats, places(view));
      fill(status, howItStarts(view));
      leave.hidden = view.seat === undefined;
      start.hidden = view.seat === undefined || view.seat !== view.lobby.hostSeat;
      const change = await feed.next();
      view = change.view;
      const name = change.update?.seatChanged?.occupant?.displayName;
      if (name) announce(say(WORDS.came, { name }));
    }
    return view;
  } finally {
    waiting.abort();
    // Strangers should not have to wait out the clock of someone who has wandered off.
    const isQuickMatch = view.lobby && view.lobby.hostSeat === undefined;
    if (isQuickMatch && view.seat !== undefined && !location.hash.includes(gameId)) {
      command("TableService/LeaveGame", { gameId }).catch(() => {});
    }
  }
}

/** @param {GameView} view */
function places(view) {
  return view.occupants.map(({ playerId, displayName }, seat) => {
    if (!playerId) return h("li", { class: "free" }, h("div", { class: "avatar" }), say(WORDS.free));
    const role = seat === view.seat ? say(YOU) : seat === view.lobby?.hostSeat && say(WORDS.host);
    const face = h("div", { class: "avatar" }, portrait("person", "happy"));
    return h("li", { "data-seat": seat }, face, h("bdi", {}, displayName), h("small", {}, role));
  });
}

/** @param {GameView} view */
function howItStarts(view) {
  const { startTime, hostSeat = -1 } = view.lobby ?? {};
  if (startTime) {
    const seconds = Math.ceil(timeUntil(startTime) / 1000);
    return say(seconds > 1 ? WORDS.startsIn : WORDS.startsNow, { seconds });
  }
  if (hostSeat !== view.seat) return say(WORDS.hostStarts, { name: seatNames(view)[hostSeat] ?? "" });
  return say(view.occupants.every(({ playerId }) => playerId) ? WORDS.allHere : WORDS.youStart);
}

/** @param {string} code Empty for a spectator, and in a quick match. */
async function invitation(code) {
  if (code === "") return undefined;
  const link = await publicLink(`#/join/${code}`);
  const field = h("input", { class: "field", readonly: true, value: link });
  field.addEventListener("focus", () => field.select());
  const picture = h("img", { src: `invite.svg?code=${code}`, alt: say(WORDS.scan), width: 160, height: 160 });
  const spelled = h("p", {}, h("span", { class: "field-name" }, say(WORDS.code)), h("b", {}, code));
  return panel(
    say(WORDS.invite),
    h("div", { class: "invite" }, picture, spelled),
    h(
      "div",
      { class: "field-row" },
      h("label", {}, h("span", { class: "field-name" }, say(WORDS.link)), field),
      copyButton(say(WORDS.copy), link),
    ),
  );
}
