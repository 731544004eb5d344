// A shared table before its game starts.

/** @import { GameView } from "../../sdk.js" */
/** @import { Feed } from "../../api/feed.js" */
import { client } from "../../api/client.js";
import { keepInvite } from "../../api/invites.js";
import { followQuickMatch, forgetQuickMatch } from "../../api/quick-match.js";
import { isHost } from "../../api/view.js";
import { fill, h } from "../../browser/dom.js";
import { publicLink } from "../../browser/links.js";
import { every } from "../../browser/timers.js";
import { button, copyButton } from "../../components/button.js";
import { closeDialogs } from "../../components/dialog.js";
import { invitation } from "../../components/invitation.js";
import { inviteeList } from "../../components/invitees.js";
import { announce, notice } from "../../components/notice.js";
import { panel } from "../../components/panel.js";
import { reportButton } from "../../components/report.js";
import { topBar } from "../../components/top-bar.js";
import { Watching } from "../../components/watching.js";
import { HOUSE_RULES, houseRules } from "../../house-rules/labels.js";
import { GAME_RULES, openGameRules } from "../../house-rules/sentences.js";
import { msg, say } from "../../language/messages.js";
import { addressedGame, go } from "../../router.js";
import { SPECTATOR_LINK } from "../../table/controls/menu.js";
import { Talk } from "../../table/talk/talk.js";
import { LobbySeats } from "./lobby-seats.js";
import { howItStarts, mayStart, roomNotice, seatAnnouncement, whoIsLeftOut } from "./lobby-status.js";

const TEXT = {
  title: msg("Waiting room"),
  seats: msg("At the table"),
  start: msg("Start the game"),
  leave: msg("Leave"),
  seatKept: msg("You keep your place in the waiting room, but the game may start without you."),
};

/**
 * @param {HTMLElement} root
 * @param {Feed} feed
 * @returns {Promise<GameView>} The first view without a lobby.
 */
export async function waitingRoom(root, feed) {
  const link = await publicLink(`#/game/${feed.first.gameId}`);
  const waiting = new AbortController();
  const room = new WaitingRoom(root, feed, link, waiting.signal);
  let view = feed.first;
  try {
    every(500, waiting.signal, () => room.tick());
    await room.draw(view);
    while (view.lobby) {
      const [before, change] = [view, await feed.next()];
      view = change.view;
      const event = change.update?.event;
      const announcement = event?.case === "seatChanged" && seatAnnouncement(before, view, event.value);
      if (announcement) announce(announcement);
      // Between the updates of one move, a person has no seat.
      if (view.lobby && view === feed.latest) await room.draw(view);
    }
    followQuickMatch(view);
    closeDialogs();
    return view;
  } finally {
    waiting.abort();
    if (room.keepsPlace && addressedGame() !== view.gameId) notice(say(TEXT.seatKept));
  }
}

class WaitingRoom {
  #root;
  #view;
  #start;
  #leave;
  #report;
  #talk;
  #seats;
  #hasLeft = false;
  /** @type {string | undefined} */
  #inviteCode;
  #watching = new Watching();
  #invitees = h("div");
  #status = h("p", { class: "lobby-status wrapping" });
  #leftOut = h("p", { class: "lobby-warning wrapping", id: "left-out" });
  #invitation = h("div");
  #columns = h("div", { class: "column" });

  /**
   * @param {HTMLElement} root
   * @param {Feed} feed
   * @param {string} spectatorLink
   * @param {AbortSignal} signal
   */
  constructor(root, feed, spectatorLink, signal) {
    this.#root = root;
    this.#view = feed.first;
    const { gameId } = feed.first;
    const start = async () => {
      await feed.entropySent;
      await client.table.startGame({ gameId }, { signal });
    };
    const leave = async () => {
      await client.table.leaveGame({ gameId });
      this.#hasLeft = true;
      forgetQuickMatch();
      if (addressedGame() === gameId) go("#/online", { replace: true });
    };
    this.#start = button(say(TEXT.start), start, { kind: "primary" });
    this.#start.setAttribute("aria-describedby", this.#leftOut.id);
    this.#leave = button(say(TEXT.leave), leave);
    this.#report = reportButton(() => this.#view);
    const talk = new Talk(feed, signal);
    this.#talk = talk.button;
    this.#seats = new LobbySeats(() => this.#view, talk.bubbles);
    const actions = h("div", { class: "actions" }, this.#leave, this.#talk, this.#start);
    const table = panel(
      say(TEXT.seats),
      this.#seats.element,
      this.#invitees,
      this.#status,
      this.#leftOut,
      actions,
    );
    const link = copyButton(say(SPECTATOR_LINK), spectatorLink, { icon: "eye" });
    const explain = button(say(GAME_RULES), () => openGameRules(this.#view), { icon: "book" });
    const rules = panel(
      say(HOUSE_RULES.title),
      houseRules(feed.first),
      h("div", { class: "actions" }, explain, link, this.#report),
    );
    rules.classList.add("lobby-rules");
    fill(this.#columns, h("div", {}, this.#watching.element, table, rules), this.#invitation);
    root.classList.add("lobby");
    fill(root, topBar(say(TEXT.title)), this.#columns);
  }

  /** Whether the player's seat outlasts this screen, as it does at a table with a host. */
  get keepsPlace() {
    return Boolean(this.#view.hosting) && this.#view.seat !== undefined && !this.#hasLeft;
  }

  /** @param {GameView} view */
  async draw(view) {
    const news = roomNotice(this.#view, view);
    if (news) notice(news);
    this.#view = view;
    followQuickMatch(view);
    this.#seats.draw();
    this.#watching.draw(view);
    this.#invitees.hidden = !view.lobby?.invitees.length;
    fill(this.#invitees, inviteeList(view));
    const isAlone = view.occupants.every(({ playerId }, seat) => !playerId || seat === view.seat);
    this.#report.hidden = isAlone;
    this.#talk.hidden = isAlone;
    this.#leave.hidden = view.seat === undefined;
    this.tick();
    await this.#drawInvitation(view.hosting?.inviteCode ?? "");
  }

  tick() {
    const view = this.#view;
    const [status, leftOut] = [howItStarts(view), whoIsLeftOut(view)];
    if (this.#status.textContent !== status) this.#status.textContent = status;
    if (this.#leftOut.textContent !== leftOut) this.#leftOut.textContent = leftOut;
    if (this.#start.hidden && mayStart(view) && !isHost(view)) announce(status);
    this.#start.hidden = !mayStart(view);
  }

  /** @param {string} code Empty for a spectator, and in a quick match. */
  async #drawInvitation(code) {
    if (code === this.#inviteCode) return;
    this.#inviteCode = code;
    if (code) keepInvite({ gameId: this.#view.gameId, code, isNamed: true });
    fill(this.#invitation, code !== "" && (await invitation(code)));
    this.#invitation.hidden = code === "";
    this.#root.classList.toggle("online", code !== "");
    this.#columns.className = code ? "column halves" : "column stacks";
  }
}
