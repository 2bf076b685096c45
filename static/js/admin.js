// The admin shows games, searches and challenges as any page does, and its times in the reader's zone.
import "./admin-labels.js";
import { findAll } from "./dom.js";
import { zoneChanged } from "./time-zone.js";

const [toasts] = findAll("#toasts");
if (toasts) {
  document.documentElement.dataset.user = toasts.dataset.user;
  import("./lobby/challenges.js");
  // Only the server can rewrite the admin's times, and a form must be read in the zone that it shows.
  if (zoneChanged && findAll("script[data-method=GET]").length) location.reload();
}
