// Keeps the server-rendered lists of rooms up to date.
import { find, findAll, setText } from "../dom.js";
import { t } from "../i18n.js";
import { on, subscribe } from "./connection.js";
import { showRows } from "./rows.js";

const { topic = "", club } = find("[data-topic]").dataset;

function markOwnRooms() {
  const me = document.documentElement.dataset.user;
  for (const row of findAll("[data-host]")) {
    if (me && row.dataset.host === me) setText(find(".go", row), t("Open"));
  }
}

showRows(topic);
on(topic, (/** @type {{counts: Record<string, number>}} */ { counts }) => {
  for (const count of findAll("[data-count]")) setText(count, String(counts[count.dataset.count ?? ""] || ""));
  markOwnRooms();
});
subscribe(topic, { id: club });
markOwnRooms();
