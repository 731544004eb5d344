// A table of ranked players, a page at a time, which always shows the player's own line.

/** @import { Child } from "../browser/dom.js" */
import { fill, h } from "../browser/dom.js";
import { msg, say } from "../language/messages.js";
import { YOU } from "../language/names.js";
import { moreButton } from "./more-button.js";
import { reportNameButton } from "./report.js";

const TEXT = {
  rank: msg("Rank"),
  player: msg("Player"),
  erased: msg("(anonymous)"),
  program: msg("Program"),
};

/** @typedef {{rank?: number, playerId: string, displayName: string, byProgram?: boolean}} Ranked */

/**
 * @template Line
 * @typedef {{ranks: Line[], ownRank?: Line, nextPageToken: string}} Page
 */

/**
 * @template Line
 * @typedef {[heading: string, cell: (line: Line) => Child]} Column
 */

/**
 * @template Line
 * @typedef {object} Kind
 * @property {Column<Line>[]} columns The first is the one that ranks.
 * @property {string} empty What to say in place of a table without lines.
 * @property {Column<Line>} [action] A last column of links, whose heading only screen readers hear.
 */

/**
 * @template {Ranked} Line
 * @param {Page<Line>} first
 * @param {(pageToken: string) => Promise<Page<Line>>} fetchPage
 * @param {Kind<Line>} kind
 * @returns {HTMLElement[]}
 */
export function board(first, fetchPage, kind) {
  if (first.ranks.length === 0) return [h("p", { class: "soft" }, kind.empty)];
  const [body, foot] = [h("tbody"), h("tfoot")];
  /** @type {Set<string>} */
  const listed = new Set();
  const more = moreButton(first, fetchPage, ({ ranks, ownRank }) => {
    // A player whose score moved between two pages can be on both.
    const fresh = ranks.filter(({ playerId }) => !listed.has(playerId) && listed.add(playerId));
    const rows = fresh.map((line) => row(line, kind, line.playerId === ownRank?.playerId));
    body.append(...rows);
    fill(foot, ownRank?.rank && !listed.has(ownRank.playerId) ? row(ownRank, kind, true) : undefined);
    return rows[0];
  });
  const headings = [say(TEXT.rank), say(TEXT.player), ...kind.columns.map(([heading]) => heading)];
  const head = h(
    "tr",
    {},
    headings.map((text) => h("th", { scope: "col" }, text)),
    kind.action && h("th", { scope: "col" }, h("span", { class: "visually-hidden" }, kind.action[0])),
  );
  return [h("table", { class: "data-table leaderboard" }, h("thead", {}, head), body, foot), more];
}

/**
 * @template {Ranked} Line
 * @param {Line} line
 * @param {Kind<Line>} kind
 * @param {boolean} isOwn
 */
function row(line, { columns, action }, isOwn) {
  const { rank, playerId, displayName, byProgram } = line;
  const name = displayName ? h("bdi", {}, displayName) : h("i", {}, say(TEXT.erased));
  const marks = [
    ...(byProgram ? [" ", h("small", { class: "program" }, say(TEXT.program))] : []),
    ...(isOwn ? [" ", h("small", {}, say(YOU))] : []),
  ];
  const report = !isOwn && displayName !== "" && reportNameButton(playerId, displayName);
  return h(
    "tr",
    { "aria-current": isOwn || undefined, "data-key": playerId, tabindex: -1 },
    h("td", {}, h("span", { class: "medal", "data-rank": rank }, rank)),
    h("th", { scope: "row" }, h("div", {}, h("span", {}, name, marks), report)),
    columns.map(([, cell]) => h("td", {}, cell(line))),
    action && h("td", {}, action[1](line)),
  );
}
