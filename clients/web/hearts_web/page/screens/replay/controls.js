// The timeline, the buttons and the keys that move a replay.

/** @import { IconName } from "../../components/icons.js" */
/** @import { Words } from "../../language.js" */
/** @import { Playhead } from "./playhead.js" */
import { picture, shape } from "../../art/shapes.js";
import { icon } from "../../components/icons.js";
import { fill, h } from "../../dom.js";
import { say } from "../../language.js";

const WORDS = {
  timeline: { en: "Place in the deal", tr: "Dağıtımdaki yer" },
  dealBack: { en: "Back a deal", tr: "Bir dağıtım geri" },
  back: { en: "Step back", tr: "Bir adım geri" },
  play: { en: "Play through", tr: "Oynat" },
  pause: { en: "Pause", tr: "Duraklat" },
  forward: { en: "Step forward", tr: "Bir adım ileri" },
  dealForward: { en: "On a deal", tr: "Bir dağıtım ileri" },
};

/** @typedef {{step: number, label: string, visit: () => void}} Flag A place on the timeline that is worth a look. */

/**
 * The controls are built once and then updated, so that they keep the focus and a drag.
 * @param {Playhead} playhead
 * @param {AbortSignal} signal
 */
export function controls(playhead, signal) {
  const slider = h("input", { type: "range", min: 0, "aria-label": say(WORDS.timeline) });
  slider.addEventListener("input", () => playhead.seek(playhead.dealIndex, slider.valueAsNumber));
  const flagRow = h("div", { class: "replay-flags" });
  const play = key(WORDS.play, "play", () => playhead.playOrPause());
  play.className = "button primary";
  const keys = [
    key(WORDS.dealBack, "hurry", () => playhead.dealBack()),
    key(WORDS.back, "back", () => playhead.back()),
    play,
    key(WORDS.forward, "next", () => playhead.forward()),
    key(WORDS.dealForward, "hurry", () => playhead.dealForward()),
  ];
  addEventListener("keydown", (event) => stepByArrow(event, playhead, slider), { signal });

  let flagged = "";
  /**
   * @param {string} place Where the playhead stands, in words.
   * @param {Flag[]} flags
   */
  function update(place, flags) {
    const last = playhead.moments.length - 1;
    slider.max = String(last);
    slider.valueAsNumber = playhead.step;
    slider.setAttribute("aria-valuetext", place);
    play.title = say(playhead.isPlaying ? WORDS.pause : WORDS.play);
    play.setAttribute("aria-label", play.title);
    fill(play, playhead.isPlaying ? pauseIcon() : icon("play"));
    if (JSON.stringify(flags) === flagged) return;
    flagged = JSON.stringify(flags);
    fill(
      flagRow,
      flags.map((each) => flag(each, last)),
    );
  }
  return {
    parts: [
      h("div", { class: "replay-timeline" }, flagRow, slider),
      h("div", { class: "replay-keys" }, keys),
    ],
    update,
  };
}

/**
 * Unlike the page's other buttons, these take every tap of a quick run.
 * @param {Words} name
 * @param {IconName} symbol
 * @param {() => void} onclick
 */
function key(name, symbol, onclick) {
  const label = say(name);
  return h(
    "button",
    { type: "button", class: "button round", "aria-label": label, title: label, onclick },
    icon(symbol),
  );
}

/**
 * @param {Flag} flag
 * @param {number} last The deal's last step.
 */
function flag({ step, label, visit }, last) {
  return h(
    "button",
    { type: "button", "--at": step / last, "aria-label": label, title: label, onclick: visit },
    h("span", { class: "mistake-mark" }, "!"),
  );
}

function pauseIcon() {
  return picture("icon", "0 0 24 24", shape("path", { d: "M7 5h3v14H7zM14 5h3v14h-3z" }));
}

/**
 * @param {KeyboardEvent} event
 * @param {Playhead} playhead
 * @param {HTMLInputElement} slider
 */
function stepByArrow(event, playhead, slider) {
  const { key, target, altKey, ctrlKey, metaKey } = event;
  if (!["ArrowLeft", "ArrowRight"].includes(key) || altKey || ctrlKey || metaKey) return;
  // Radio buttons and dialogs have their own use for the arrows.
  if (target instanceof Element && target !== slider && target.closest("input, dialog")) return;
  event.preventDefault();
  if (key === "ArrowLeft") playhead.back();
  else playhead.forward();
}
