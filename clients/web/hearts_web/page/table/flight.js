// Cards in the air. An element is always laid out where it belongs, and only seems to travel.

/**
 * The transform that would put an element on a spot.
 * @param {Element} element
 * @param {DOMRect} spot
 */
function onto(element, spot) {
  const here = element.getBoundingClientRect();
  const x = spot.x + spot.width / 2 - (here.x + here.width / 2);
  const y = spot.y + spot.height / 2 - (here.y + here.height / 2);
  return `translate(${x}px, ${y}px) scale(${Math.min(spot.width / here.width, 1.3)})`;
}

/**
 * @param {Element} element
 * @param {DOMRect} spot
 * @param {number} duration
 * @param {number} [delay]
 */
export function flyIn(element, spot, duration, delay = 0) {
  if (duration === 0) return;
  const transform = onto(element, spot);
  const frames = [{ transform, opacity: delay ? 0 : 1 }, { opacity: 1, offset: 0.2 }, { transform: "none" }];
  element.animate(frames, { duration, delay, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)", fill: "backwards" });
}

/**
 * Removes the element when it gets there.
 * @param {Element} element
 * @param {DOMRect} spot
 * @param {number} duration
 */
export function flyOut(element, spot, duration) {
  if (duration === 0) return element.remove();
  const frames = [
    { opacity: 1, offset: 0.75 },
    { transform: onto(element, spot), opacity: 0 },
  ];
  element.animate(frames, { duration, easing: "ease-in", fill: "forwards" }).onfinish = () =>
    element.remove();
}
