// The timeline, the buttons and the keys that move a replay.

/** @import { IconName } from "../../components/icons.js" */
/** @import { Message } from "../../language/messages.js" */
/** @import { Playhead } from "./playhead.js" */
import { picture, shape } from "../../art/shapes.js";
import { fill, h } from "../../browser/dom.js";
import { icon } from "../../components/icons.js";
import { msg, say } from "../../language/messages.js";

const TEXT = {
  timeline: msg("Place in the deal"),
  back: msg("Step back"),
  play: msg("Play through"),
  pause: msg("Pause"),
  forward: msg("Step forward"),
};

/** @typedef {{step: number, label: string, onPick: () => void}} Marker A mistake's place on the timeline. */

/** @typedef {[name: Message, move: () => void]} Leap */

/**
 * The controls are built once and then updated, so that they keep the focus and a drag.
 * @param {Playhead} playhead
 * @param {AbortSignal} signal
 * @param {{back: Leap, forward: Leap}} leaps What the outer two buttons do.
 */
export function controls(playhead, signal, { back, forward }) {
  const slider = h("input", { type: "range", min: 0, "aria-label": say(TEXT.timeline) });
  slider.addEventListener("input", () => playhead.seek(playhead.dealIndex, slider.valueAsNumber));
  const markerRow = h("div", { class: "replay-markers" });
  const play = controlButton(TEXT.play, "play", () => playhead.playOrPause());
  play.className = "button primary";
  const buttons = [
    controlButton(back[0], "hurry", back[1]),
    controlButton(TEXT.back, "back", () => playhead.back()),
    play,
    controlButton(TEXT.forward, "next", () => playhead.forward()),
    controlButton(forward[0], "hurry", forward[1]),
  ];
  addEventListener("keydown", (event) => stepByArrow(event, playhead, slider), { signal });

  let drawnMarkers = "";
  /**
   * @param {string} place Where the playhead stands, in words.
   * @param {Marker[]} markers
   */
  function update(place, markers) {
    const last = playhead.moments.length - 1;
    slider.max = String(last);
    slider.valueAsNumber = playhead.step;
    slider.setAttribute("aria-valuetext", place);
    play.title = say(playhead.isPlaying ? TEXT.pause : TEXT.play);
    play.setAttribute("aria-label", play.title);
    fill(play, playhead.isPlaying ? pauseIcon() : icon("play"));
    if (JSON.stringify(markers) === drawnMarkers) return;
    drawnMarkers = JSON.stringify(markers);
    fill(
      markerRow,
      markers.map((each) => marker(each, last)),
    );
  }
  return {
    parts: [
      h("div", { class: "replay-timeline" }, markerRow, slider),
      h("div", { class: "replay-buttons" }, buttons),
    ],
    update,
  };
}

/**
 * Unlike the page's other buttons, these take every tap of a quick run.
 * @param {Message} name
 * @param {IconName} symbol
 * @param {() => void} onclick
 */
function controlButton(name, symbol, onclick) {
  const label = say(name);
  return h(
    "button",
    { type: "button", class: "button round", "aria-label": label, title: label, onclick },
    icon(symbol),
  );
}

/**
 * @param {Marker} marker
 * @param {number} last The deal's last step.
 */
function marker({ step, label, onPick }, last) {
  return h(
    "button",
    { type: "button", "--at": step / last, "aria-label": label, title: label, onclick: onPick },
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
