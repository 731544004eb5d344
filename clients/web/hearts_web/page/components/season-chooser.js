// A board under a list of the seasons, which draws it again for whichever is chosen.

/** @import { Season } from "../sdk.js" */
/** @import { Child } from "../browser/dom.js" */
import { client } from "../api/client.js";
import { fill, h } from "../browser/dom.js";
import { language } from "../language/catalogue.js";
import { msg, say } from "../language/messages.js";
import { noticeError } from "./notice.js";

const TEXT = {
  season: msg("Season"),
  allTime: msg("All time"),
  current: msg("{season} (this season)"),
};

/** @param {AbortSignal} signal */
export async function listSeasons(signal) {
  return (await client.scoring.listSeasons({}, { signal })).seasons;
}

/** @param {string} season Such as "2026-Q4", which reads as "Oct – Dec 2026". */
export function seasonName(season) {
  const [year, quarter] = season.split("-Q").map(Number);
  const months = new Intl.DateTimeFormat(language(), { month: "short", year: "numeric", timeZone: "UTC" });
  return months.formatRange(Date.UTC(year, 3 * quarter - 3), Date.UTC(year, 3 * quarter - 1));
}

/**
 * @param {Season[]} seasons The latest first.
 * @param {(season: string) => Promise<Child>} draw Is given "" for all time.
 * @param {{allTime?: boolean}} [options] Whether to offer all time, and begin with it.
 * @returns {Promise<{element: HTMLElement, redraw: () => Promise<void>}>}
 */
export async function seasonChooser(seasons, draw, { allTime = false } = {}) {
  const options = seasons.map(({ name, current }) =>
    h(
      "option",
      { value: name },
      current ? say(TEXT.current, { season: seasonName(name) }) : seasonName(name),
    ),
  );
  const list = h(
    "select",
    { class: "field" },
    allTime && h("option", { value: "" }, say(TEXT.allTime)),
    options,
  );
  const shown = h("div", { class: "panel-stack" }, await draw(list.value));
  let asked = 0;
  const redraw = async () => {
    const own = ++asked;
    shown.setAttribute("aria-busy", "true");
    // One season's lines must never stand under another's name, so a failure leaves none.
    const drawn = await draw(list.value).catch(noticeError);
    if (own !== asked) return;
    fill(shown, drawn ?? undefined);
    shown.removeAttribute("aria-busy");
  };
  list.addEventListener("change", redraw);
  const label = h("label", {}, h("span", { class: "field-name" }, say(TEXT.season)), list);
  return { element: h("div", { class: "panel-stack" }, label, shown), redraw };
}
