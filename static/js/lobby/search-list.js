// The rows of people who are searching, and joining one of them.
import { find } from "../dom.js";
import { send, subscribe } from "./connection.js";
import { expectMatch } from "./reminders.js";
import { showRows } from "./rows.js";

const list = find("#searches");

list.addEventListener("click", ({ target }) => {
  const row = /** @type {Element} */ (target).closest("[data-search]");
  if (!row) return;
  expectMatch("challenge", true);
  send({ type: "join_search", id: Number(row.getAttribute("data-search")) });
});
showRows("search_rows");
subscribe("search_rows");
