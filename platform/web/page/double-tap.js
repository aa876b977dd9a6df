// The second half of a double tap must not land on whatever the first half has put under the finger.
"use strict";

const DOUBLE_TAP_MILLISECONDS = 450;
const DOUBLE_TAP_PIXELS = 56;

/** Call it before anything else listens for the pointer. @param {Page} page */
function ignoreDoubleTaps(page) {
  /** @type {{ event: PointerEvent, control: unknown, time: number } | null} */
  let last = null;
  let isIgnoring = false;

  /** The picture is another control once it is used for something else. @param {EventTarget | null} target */
  const controlAt = (target) =>
    target instanceof HTMLCanvasElement
      ? `${page.scene?.mode} ${page.scene?.menu.isOpen}`
      : target instanceof Element && target.closest("button, input, textarea, #shade");

  addEventListener("pointerdown", (event) => {
    const control = controlAt(event.target);
    const earlier = last?.control;
    const isAgain = last !== null && event.timeStamp - last.time < DOUBLE_TAP_MILLISECONDS &&
      Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < DOUBLE_TAP_PIXELS;
    // A mouse is exact, so it may go quickly from one control to its neighbour.
    const isNeighbour = event.pointerType === "mouse" && last !== null &&
      Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) > TAP_SLIP.mouse;
    isIgnoring = isAgain && !isNeighbour && Boolean(earlier) && control !== earlier;
    if (isIgnoring) event.stopImmediatePropagation();
    else last = { event, control, time: event.timeStamp };
  }, { capture: true });

  addEventListener("pointerup", (event) => {
    if (last && !isIgnoring) Object.assign(last, { event, time: event.timeStamp });
  }, { capture: true });

  addEventListener("click", (event) => {
    if (!isIgnoring || !event.detail) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, { capture: true });
}
