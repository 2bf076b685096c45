// The list of bots that are online.
import { find } from "../dom.js";
import { challenge } from "./challenge-dialog.js";
import { subscribe } from "./connection.js";
import { follow } from "./live-parts.js";

find("#online-bots").addEventListener("click", ({ target }) => {
  const { bot, name = "", plays = "{}" } = /** @type {HTMLElement} */ (target).dataset;
  if (bot) challenge({ id: Number(bot), name, status: "online" }, JSON.parse(plays));
});
follow("bots", subscribe);
