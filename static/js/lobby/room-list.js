// Keeps the server-rendered lists of rooms up to date.
import { find, findAll, setText } from "../dom.js";
import { t } from "../i18n.js";
import { on, subscribe } from "./connection.js";

const topic = find("[data-topic]").dataset.topic ?? "";
/** @type {Record<string, string>} */
const shown = {};

function markOwnRooms() {
  const me = document.documentElement.dataset.user;
  for (const row of findAll("[data-host]")) {
    if (me && row.dataset.host === me) setText(find(".go", row), t("Open"));
  }
}

/** @param {HTMLElement} list @param {string} html the server's own, with users' text escaped */
function replace(list, html) {
  const focused = list.contains(document.activeElement) && document.activeElement?.getAttribute("data-room");
  list.innerHTML = html;
  if (focused) findAll(`[data-room="${focused}"]`, list)[0]?.focus();
}

/** @param {{html: Record<string, string>, counts: Record<string, number>}} frame */
function show(frame) {
  for (const list of findAll("[data-list]")) {
    const name = list.dataset.list ?? "";
    if (shown[name] !== frame.html[name]) replace(list, frame.html[name]);
    shown[name] = frame.html[name];
    setText(find(`[data-count="${name}"]`), String(frame.counts[name]));
  }
  markOwnRooms();
}

on(topic, show);
subscribe(topic);
markOwnRooms();
