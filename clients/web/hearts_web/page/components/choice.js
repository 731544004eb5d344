import { h } from "../browser/dom.js";

let groups = 0;

/**
 * One of a few, side by side. They are radio buttons, so the arrow keys work.
 * @template {string | number} Value
 * @param {string} legend
 * @param {[Value, string][]} options Each value with its label.
 * @param {Value} chosen
 * @param {(value: Value) => void} onChoose
 */
export function choice(legend, options, chosen, onChoose) {
  const name = `choice-${groups++}`;
  const labels = options.map(([value, label]) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, value, checked: value === chosen, onchange: () => onChoose(value) }),
      h("span", {}, label),
    ),
  );
  return h("fieldset", { class: "choice" }, h("legend", {}, legend), h("div", {}, labels));
}

/**
 * Like `choice`, but one under another, for long labels.
 * @type {typeof choice}
 */
export function stackedChoice(legend, options, chosen, onChoose) {
  const element = choice(legend, options, chosen, onChoose);
  element.classList.add("stacked");
  return element;
}

/**
 * Shows another value as chosen, or none.
 * @param {HTMLElement} group A `choice`.
 * @param {string | undefined} value
 */
export function check(group, value) {
  for (const radio of group.querySelectorAll("input")) radio.checked = radio.value === value;
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} onFlip
 */
export function toggle(label, isOn, onFlip) {
  const box = h("input", { type: "checkbox", checked: isOn });
  box.addEventListener("change", () => onFlip(box.checked));
  return h("label", { class: "toggle" }, h("span", {}, label), box);
}
