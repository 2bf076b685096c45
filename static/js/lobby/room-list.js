// Keeps the server-rendered lists of rooms up to date.
import { find, findAll, setText } from "../dom.js";
import { t } from "../i18n.js";
import { on, subscribe } from "./connection.js";
import { swap } from "./swapping.js";

const { topic = "", club } = find("[data-topic]").dataset;
/** @type {Record<string, string>} */
const shown = {};

function markOwnRooms() {
  const me = document.documentElement.dataset.user;
  for (const row of findAll("[data-host]")) {
    if (me && row.dataset.host === me) setText(find(".go", row), t("Open"));
  }
}

/** @param {{html: Record<string, string>, counts: Record<string, number>}} frame */
function show(frame) {
  for (const list of findAll("[data-list]")) {
    const name = list.dataset.list ?? "";
    if (shown[name] !== frame.html[name]) swap(list, frame.html[name]);
    shown[name] = frame.html[name];
    for (const count of findAll(`[data-count="${name}"]`)) setText(count, String(frame.counts[name] || ""));
  }
  markOwnRooms();
}

on(topic, show);
subscribe(topic, { id: club });
markOwnRooms();
