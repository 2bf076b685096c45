// The rows of people who are searching, and joining one of them.
import { find } from "../dom.js";
import { on, send, subscribe } from "./connection.js";
import { expectMatch } from "./reminders.js";
import { swap } from "./swapping.js";

const list = find("#searches");
let shown = "";

list.addEventListener("click", ({ target }) => {
  const row = /** @type {Element} */ (target).closest("[data-search]");
  if (!row) return;
  expectMatch("challenge", true);
  send({ type: "join_search", id: Number(row.getAttribute("data-search")) });
});
on("searches", (/** @type {{html: string}} */ { html }) => {
  if (html !== shown) swap(list, html);
  shown = html;
});
subscribe("searches");
