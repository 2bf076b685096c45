// Pinching, and what a mouse does instead. None of them may end in a click, which would play a stone.

/** @import { Spot, Viewport } from "./viewport.js" */

/** A mouse that moves less than this, in pixels, has clicked. */
const DRAG_PX = 6;
const WHEEL_PX = 100;

/** While the whole page is magnified, a pinch on the board must be able to undo that. */
const isPageZoomed = () => (window.visualViewport?.scale ?? 1) > 1.01;

/** @param {Viewport} viewport */
function listenForPinches(viewport) {
  const board = viewport.grid.element;
  /** @type {{spot: Spot, reach: number} | null} */
  let pinch = null;
  /** From the second finger down until the last finger up. */
  let hasPinched = false;

  /** @param {TouchList} touches */
  const measure = ([one, other]) => ({
    place: viewport.placeAt((one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2),
    gap: Math.max(1, Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY)),
  });
  /** @param {TouchEvent} event */
  const follow = (event) => {
    const { type, touches } = event;
    if (type === "touchstart" && touches.length === 1) hasPinched = false;
    if (touches.length < 2 || isPageZoomed()) pinch = null;
    else {
      const { place, gap } = measure(touches);
      hasPinched = true;
      if (pinch && type === "touchmove") viewport.bring(pinch.spot, pinch.reach / gap, place);
      else pinch = { spot: viewport.spotAt(place), reach: viewport.span * gap };
    }
    if (hasPinched && event.cancelable) event.preventDefault();
  };
  for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend", "touchcancel"])) {
    board.addEventListener(type, follow, { passive: false });
  }
  const claim = () => board.classList.toggle("pinchable", !isPageZoomed());
  window.visualViewport?.addEventListener("resize", claim);
  claim();
}

/** @param {Viewport} viewport */
function listenForDrags(viewport) {
  const { element } = viewport;
  /** @type {{spot: Spot, x: number, y: number} | null} */
  let held = null;
  let hasDragged = false;

  element.addEventListener("pointerdown", ({ pointerType, button, clientX: x, clientY: y }) => {
    hasDragged = false;
    const drags = pointerType === "mouse" && button === 0 && viewport.isZoomed;
    held = drags ? { spot: viewport.spotAt(viewport.placeAt(x, y)), x, y } : null;
  });
  element.addEventListener("pointermove", ({ pointerId, buttons, clientX: x, clientY: y }) => {
    if (!buttons) held = null;
    if (!held || (!hasDragged && Math.hypot(x - held.x, y - held.y) < DRAG_PX)) return;
    hasDragged = true;
    element.setPointerCapture(pointerId);
    viewport.bring(held.spot, viewport.span, viewport.placeAt(x, y));
  });
  element.addEventListener("click", (event) => hasDragged && event.detail && event.stopPropagation(), true);
}

/** A trackpad reports its pinch as the wheel with Ctrl. @param {Viewport} viewport */
function listenForTheWheel(viewport) {
  /** @param {WheelEvent} event */
  const zoom = (event) => {
    if (!event.ctrlKey || isPageZoomed()) return;
    event.preventDefault();
    const place = viewport.placeAt(event.clientX, event.clientY);
    const turn = Math.max(-0.25, Math.min(event.deltaY / WHEEL_PX, 0.25));
    viewport.bring(viewport.spotAt(place), viewport.span * Math.exp(turn), place);
  };
  viewport.element.addEventListener("wheel", zoom, { passive: false });
}

/** @param {Viewport} viewport */
export function listenForGestures(viewport) {
  listenForPinches(viewport);
  listenForDrags(viewport);
  listenForTheWheel(viewport);
}
