/** @import { GameResult, Player, PlayerDetails } from "../../../hearts_web/page/sdk.js" */
/** @import { Request } from "../console.js" */
import { ActKind, Mode } from "../../../hearts_web/page/sdk.js";
import { gameList } from "../games/list.js";
import { may, operator } from "../key.js";
import { actionButton, downloadButton, noteField, textField } from "../parts/actions.js";
import { actList, actsOf, reasonFor } from "../parts/acts.js";
import { GAMES, LOG } from "../parts/bar.js";
import { line, pagedList } from "../parts/lists.js";
import { namedLink, playerWithId } from "../parts/players.js";
import { actorName, facts, gameLink, modeName, playerLink, sentence, time } from "../parts/words.js";
import { explain, h, msg, panel, say, tallies, tenths, toggle } from "../web-page.js";
import { playerLine } from "./search.js";

const ERASED = msg(
  "Erased by {actor} on {time}. Their name, sign-in and statistics are gone for good, and only the games remain.",
);
const BANNED = msg(
  "Banned by {actor} on {time}. They can reach none of their games until the ban is lifted.",
);
const HAS_A_GUEST = msg(
  "They signed in on {time}, and their guest {guest} was set aside with games of its own. While the server takes guests, they can switch back to it on that device.",
);
const IS_SET_ASIDE = msg(
  "This guest was set aside on {time}, when its owner signed in as {account}. While the server takes guests, they can switch back to it on that device.",
);
const REPLACED = msg("This player had no games, and was replaced by {guest} on {time}.");
const NAMESAKES = msg(
  "Other players have the same name. A new browser or device makes a new guest, so a missing game may be with one of them:",
);
const RANK = msg("Rank {rank}, total {total}.");
const POINTS_TAKEN = msg("Points taken: {total}.");
const BAN = msg(
  "They are shut out at once, leave their shared tables, and are hidden from the leaderboards.",
);
const ERASE = msg(
  "Their name, sign-in, statistics and ranks are deleted. This cannot be undone, even by a restore.",
);

/** @param {Request} request */
export async function playerScreen({ subject, redraw }) {
  const details = await playerWithId(subject);
  if (!details?.player) return [panel("", await replacement(subject))];
  const { player, eraseTime } = details;
  const { playerId } = player;
  // The rest of the screen is of use while scoring is down.
  const explained = (/** @type {unknown} */ error) => h("p", { role: "alert" }, explain(error));
  const [found, games, figures, results, acts] = await Promise.all([
    findings(details, player),
    gameList({ playerId }, msg("They have no games.")),
    !eraseTime && statistics(playerId).catch(explained),
    !eraseTime && resultList(playerId).catch(explained),
    may("ListActs") && actList({ playerId }),
  ]);
  const about = facts([
    [msg("Player's id"), h("code", {}, playerId)],
    [
      msg("Account's id"),
      player.accountId ? h("code", {}, player.accountId) : !eraseTime && say(msg("A guest.")),
    ],
    [msg("Name"), player.nameLocked && say(msg("The name is locked."))],
    [msg("First came"), details.createTime && time(details.createTime)],
    [msg("Reports"), details.reports],
  ]);
  return [
    panel(
      player.displayName || say(msg("An erased player")),
      about,
      found,
      !eraseTime && actions(details, player, redraw),
    ),
    panel(say(GAMES), games),
    figures && panel(say(msg("Statistics")), figures),
    results && panel(say(msg("Results")), results),
    acts && panel(say(LOG), acts),
  ].filter((part) => part !== false);
}

/** @param {string} playerId One that no player has. */
async function replacement(playerId) {
  const [act] = await actsOf(ActKind.KEEP_GUEST, { playerId });
  if (!act) return sentence(msg("No player has that id."));
  return sentence(REPLACED, { guest: playerLink(act.playerId, act.displayName), time: time(act.actTime) });
}

/**
 * Whatever could make this person's games seem to be gone.
 * @param {PlayerDetails} details
 * @param {Player} player
 */
async function findings({ banTime, eraseTime }, { playerId, displayName }) {
  const [[erasure], [ban], setAside, namesakes] = await Promise.all([
    eraseTime ? actsOf(ActKind.ERASE, { playerId }) : [],
    banTime ? actsOf(ActKind.BAN, { playerId }) : [],
    actsOf(ActKind.SET_GUEST_ASIDE, { playerId }),
    displayName ? namesakesOf(playerId, displayName) : [],
  ]);
  const latestOfEach = setAside.filter(
    (act, index) =>
      index ===
      setAside.findIndex(
        (each) => each.playerId === act.playerId && each.otherPlayerId === act.otherPlayerId,
      ),
  );
  const guests = await Promise.all(latestOfEach.map((act) => namedLink(act.otherPlayerId)));
  return [
    eraseTime && [
      sentence(ERASED, { actor: erasure ? actorName(erasure.actor) : "?", time: time(eraseTime) }),
    ],
    banTime && [
      sentence(BANNED, { actor: ban ? actorName(ban.actor) : "?", time: time(banTime) }),
      reasonFor(ban),
    ],
    ...latestOfEach.map((act, index) => [
      sentence(act.playerId === playerId ? HAS_A_GUEST : IS_SET_ASIDE, {
        time: time(act.actTime),
        guest: guests[index],
        account: playerLink(act.playerId, act.displayName),
      }),
    ]),
    namesakes.length > 0 && [sentence(NAMESAKES), h("ul", { class: "lines" }, namesakes.map(playerLine))],
  ].map((parts) => parts && h("div", { class: "finding" }, parts));
}

/**
 * @param {string} playerId
 * @param {string} name
 */
async function namesakesOf(playerId, name) {
  const { players } = await operator().admin.findPlayers({ query: name });
  return players.filter(
    ({ player }) => player?.playerId !== playerId && player?.displayName.toLowerCase() === name.toLowerCase(),
  );
}

/**
 * @param {PlayerDetails} details
 * @param {Player} player
 * @param {() => void} redraw
 */
function actions({ banTime }, { playerId, displayName, nameLocked }, redraw) {
  const [name, note] = [textField(msg("Name"), { value: displayName, required: true }), noteField()];
  let locked = nameLocked;
  const lock = toggle(say(msg("Keep the player from changing it")), locked, (isOn) => {
    locked = isOn;
  });
  const request = (/** @type {string} */ requestId) => ({ requestId, playerId, note: note.input.value });
  const rename = (/** @type {string} */ id) =>
    operator().admin.setPlayerName({ ...request(id), displayName: name.input.value, locked });
  const ban = (/** @type {string} */ id) => operator().admin.banPlayer(request(id));
  const unban = (/** @type {string} */ id) => operator().admin.unbanPlayer(request(id));
  const erase = (/** @type {string} */ requestId) => operator().admin.erasePlayer({ requestId, playerId });
  const data = () => operator().downloadData(playerId);
  const who = h("strong", {}, displayName);
  return h(
    "div",
    { class: "actions" },
    may("SetPlayerName") && actionButton(msg("Rename"), [name.label, lock, note.label], rename, redraw),
    may("BanPlayer") && !banTime && actionButton(msg("Ban"), [who, sentence(BAN), note.label], ban, redraw),
    may("UnbanPlayer") && banTime && actionButton(msg("Lift the ban"), [who, note.label], unban, redraw),
    may("DownloadData") && downloadButton(msg("Download their data"), `hearts-player-${playerId}.json`, data),
    may("ErasePlayer") && actionButton(msg("Erase"), [who, sentence(ERASE)], erase, redraw),
  );
}

/** @param {string} playerId */
async function statistics(playerId) {
  const figures = await operator().scoring.getStatistics({ playerId });
  const { rating, streak, overall } = figures;
  return [
    facts([
      [msg("Rating"), rating && tenths(rating.value)],
      [msg("Daily streak"), streak?.currentDays ?? 0],
    ]),
    Boolean(overall?.games) && tallies(figures),
  ];
}

/** @param {string} playerId */
function resultList(playerId) {
  return pagedList(
    (pageToken) => operator().scoring.listResults({ playerId, pageToken }),
    ({ results }) => results.map((result) => resultLine(result, playerId)),
    msg("None of their games has ended."),
  );
}

/**
 * @param {GameResult} result
 * @param {string} playerId
 */
function resultLine({ gameId, mode, endTime, seats, voided }, playerId) {
  const own = seats.find((seat) => seat.playerId === playerId);
  const change = own?.ratingChange;
  return line(
    time(endTime),
    gameLink(gameId, modeName(mode)),
    " · ",
    own?.rank
      ? sentence([Mode.DAILY, Mode.TOURNAMENT].includes(mode) ? POINTS_TAKEN : RANK, {
          rank: own.rank,
          total: own.total,
        })
      : sentence(msg("No rank.")),
    change &&
      sentence(msg("The rating went from {before} to {after}."), {
        before: tenths(change.before),
        after: tenths(change.after),
      }),
    voided && sentence(msg("Voided.")),
  );
}
