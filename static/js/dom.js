// Building elements. Strings always become text nodes, never markup.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | null | undefined | false} Child */

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {...Child} children
 */
export const el = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

/** @param {string} tag @param {Attributes} [attributes] @param {...Child} children @returns {SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** A decorative picture from the page's sprite. @param {string} id @param {string} [classes] */
export const use = (id, classes = "icon") =>
  svg("svg", { class: classes, "aria-hidden": true }, svg("use", { href: `#${id}` }));

/** @param {string} label @param {string} classes @param {() => void} onPress */
export function button(label, classes, onPress) {
  const made = el("button", { type: "button", class: classes }, label);
  made.addEventListener("click", onPress);
  return made;
}

/** An element that the page must have. @param {string} selector @param {ParentNode} [within] */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** @param {string} selector @param {ParentNode} [within] */
export const findAll = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** Adds the stylesheet of a module that is loaded on first use. @param {URL} url */
export function loadStyles(url) {
  const link = document.head.appendChild(el("link", { rel: "stylesheet", href: url.href }));
  return new Promise((done) => {
    link.onload = link.onerror = done;
  });
}

/** Data that the server put in the page. @param {string} id */
export const embedded = (id) => JSON.parse(find(`#${id}`).textContent ?? "");

/** Writing the same text again would disturb a screen reader. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Rebuilds an element's children only when `key` changes, so that focus survives other updates.
 * @param {Element} element @param {unknown} key @param {() => Child[]} build
 */
export function redraw(element, key, build) {
  const text = JSON.stringify(key);
  if (drawn.get(element) === text) return;
  drawn.set(element, text);
  element.replaceChildren();
  fill(element, {}, build());
}
