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
import { reportButton } from "../../components/report.js";
import { topBar } from "../../components/top-bar.js";
import { msg, say } from "../../language/messages.js";
import { seatNames, YOU } from "../../language/names.js";
import { go } from "../../router.js";
import { SPECTATOR_LINK } from "../../table/controls/menu.js";
import { HOUSE_RULES, houseRules } from "../../table/status/house-rules.js";

const TEXT = {
  title: msg("Waiting room"),
  seats: msg("At the table"),
  free: msg("Free"),
  host: msg("Host"),
  came: msg("{name} sat down."),
  start: msg("Start the game"),
  leave: msg("Leave"),
  youStart: msg("Bots take the seats that are still free."),
  allHere: msg("Everyone is here."),
  hostStarts: msg("Waiting for {name} to start the game."),
  startsIn: msg("The game starts in {seconds} s."),
  startsNow: msg("The game is about to start."),
  invite: msg("Invite your friends"),
  code: msg("Invite code"),
  link: msg("Invite link"),
  copy: msg("Copy link"),
  scan: msg("QR code of the invite link"),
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
  const start = button(say(TEXT.start), startGame, { kind: "primary" });
  const leave = button(say(TEXT.leave), leaveGame);
  const watching = copyButton(say(SPECTATOR_LINK), await publicLink(`#/game/${gameId}`), { icon: "eye" });
  const table = panel(say(TEXT.seats), seats, status, h("div", { class: "actions" }, leave, start));
  const report = reportButton(() => view);
  const rules = panel(
    say(HOUSE_RULES.title),
    houseRules(view),
    h("div", { class: "actions" }, watching, report),
  );
  const invite = await invitation(view.lobby?.inviteCode ?? "");
  root.classList.add("lobby");
  root.classList.toggle("online", Boolean(invite));
  const panels = invite ? [h("div", {}, table, rules), h("div", {}, invite)] : [table, rules];
  fill(root, topBar(say(TEXT.title)), h("div", { class: invite ? "column halves" : "column" }, panels));

  const waiting = new AbortController();
  every(500, waiting.signal, () => fill(status, howItStarts(view)));
  try {
    while (view.lobby) {
      fill(seats, places(view));
      fill(status, howItStarts(view));
      report.hidden = view.occupants.every(({ playerId }, seat) => !playerId || seat === view.seat);
      leave.hidden = view.seat === undefined;
      start.hidden = view.seat === undefined || view.seat !== view.lobby.hostSeat;
      const change = await feed.next();
      view = change.view;
      const name = change.update?.seatChanged?.occupant?.displayName;
      if (name) announce(say(TEXT.came, { name }));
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
    if (!playerId) return h("li", { class: "free" }, h("div", { class: "avatar" }), say(TEXT.free));
    const role = seat === view.seat ? say(YOU) : seat === view.lobby?.hostSeat && say(TEXT.host);
    const face = h("div", { class: "avatar" }, portrait("person", "happy"));
    return h("li", { "data-seat": seat }, face, h("bdi", {}, displayName), h("small", {}, role));
  });
}

/** @param {GameView} view */
function howItStarts(view) {
  const { startTime, hostSeat = -1 } = view.lobby ?? {};
  if (startTime) {
    const seconds = Math.ceil(timeUntil(startTime) / 1000);
    return say(seconds > 1 ? TEXT.startsIn : TEXT.startsNow, { seconds });
  }
  if (hostSeat !== view.seat) return say(TEXT.hostStarts, { name: seatNames(view)[hostSeat] ?? "" });
  return say(view.occupants.every(({ playerId }) => playerId) ? TEXT.allHere : TEXT.youStart);
}

/** @param {string} code Empty for a spectator, and in a quick match. */
async function invitation(code) {
  if (code === "") return undefined;
  const link = await publicLink(`#/join/${code}`);
  const field = h("input", { class: "field", readonly: true, value: link });
  field.addEventListener("focus", () => field.select());
  const picture = h("img", { src: `invite.svg?code=${code}`, alt: say(TEXT.scan), width: 160, height: 160 });
  const spelled = h("p", {}, h("span", { class: "field-name" }, say(TEXT.code)), h("b", {}, code));
  return panel(
    say(TEXT.invite),
    h("div", { class: "invite" }, picture, spelled),
    h(
      "div",
      { class: "field-row" },
      h("label", {}, h("span", { class: "field-name" }, say(TEXT.link)), field),
      copyButton(say(TEXT.copy), link),
    ),
  );
}
