// Brings part of the page up to date in place, so that the focus and a screen reader's place survive.

/** @import { Child } from "../../js/dom.js" */

/** Nodes stand for the same thing while their tag and `data-key` are the same. @param {Node} node */
const identity = (node) => `${node.nodeName} ${node instanceof Element ? node.getAttribute("data-key") : ""}`;

/** It keeps itself up to date, so it is moved instead of copied. @param {Node} node */
const isLive = (node) => node instanceof Element && node.hasAttribute("data-live");

/** @param {Node} old @param {Node} fresh */
function copy(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  match(old, [...fresh.childNodes]);
}

/** @param {Element} parent @param {Node[]} wanted */
function match(parent, wanted) {
  /** @type {Map<string, Node[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    if (!isLive(node)) spare.set(identity(node), [...(spare.get(identity(node)) ?? []), node]);
  }
  const nodes = wanted.map((fresh) => {
    const old = isLive(fresh) ? undefined : spare.get(identity(fresh))?.shift();
    if (old && !old.isEqualNode(fresh)) copy(old, fresh);
    return old ?? fresh;
  });
  const kept = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** Listeners on `children` may be dropped, so listen on `parent`. @param {HTMLElement} parent @param {...Child} children */
export function patch(parent, ...children) {
  const focused = document.activeElement;
  const wanted = children.flatMap((child) => (child ? [typeof child === "string" ? new Text(child) : child] : []));
  match(parent, wanted);
  if (!(focused instanceof HTMLElement) || focused === document.activeElement) return;
  // Not on whatever took its place, where Enter would do something else.
  const around = /** @type {HTMLElement | null} */ (parent.closest("[tabindex]"));
  (focused.isConnected ? focused : around)?.focus({ preventScroll: true });
}

/** For the buttons with `data-do="NAME"`, now and later. @param {string} name @param {(value: string) => void} handler */
export function onPress(name, handler) {
  document.addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element && target.closest(`[data-do="${name}"]`);
    if (pressed) handler(pressed.getAttribute("value") ?? "");
  });
}
