// Moving cards. An element is always laid out at its destination, and a transform makes it seem to travel.

/**
 * The transform that would put an element on a rectangle.
 * @param {Element} element
 * @param {DOMRect} rect
 */
function onto(element, rect) {
  const here = element.getBoundingClientRect();
  const x = rect.x + rect.width / 2 - (here.x + here.width / 2);
  const y = rect.y + rect.height / 2 - (here.y + here.height / 2);
  return `translate(${x}px, ${y}px) scale(${Math.min(rect.width / here.width, 1.3)})`;
}

/**
 * @param {Element} element
 * @param {DOMRect} rect
 * @param {number} duration
 * @param {number} [delay]
 */
export function flyIn(element, rect, duration, delay = 0) {
  if (duration === 0) return;
  const transform = onto(element, rect);
  const frames = [{ transform, opacity: delay ? 0 : 1 }, { opacity: 1, offset: 0.2 }, { transform: "none" }];
  element.animate(frames, { duration, delay, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)", fill: "backwards" });
}

/**
 * Removes the element when it gets there.
 * @param {Element} element
 * @param {DOMRect} rect
 * @param {number} duration
 */
export function flyOut(element, rect, duration) {
  if (duration === 0) return element.remove();
  const frames = [
    { opacity: 1, offset: 0.75 },
    { transform: onto(element, rect), opacity: 0 },
  ];
  element.animate(frames, { duration, easing: "ease-in", fill: "forwards" }).onfinish = () =>
    element.remove();
}
