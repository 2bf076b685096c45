import { findAll } from "../dom.js";
import { guarded } from "../tap-guard.js";
import "./quick-match.js";
import "./room-list.js";
import "./search-list.js";
import { follow } from "./live-parts.js";

// A panel with nothing to show gives its place to one that has something.
for (const panel of findAll("[data-needs-rows]")) {
  const update = () => {
    const isEmpty = !panel.querySelector("[data-room], [data-search]");
    if (panel.hidden !== isEmpty) guarded(() => panel.toggleAttribute("hidden", isEmpty));
  };
  new MutationObserver(update).observe(panel, { childList: true, subtree: true });
}
follow("own_rooms");
