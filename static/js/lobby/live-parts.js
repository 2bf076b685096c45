// Keeps server-rendered parts of a page true. The site says when their version changes, and the page is fetched again.
import { find, findAll } from "../dom.js";
import { on, subscribeAsUser } from "./connection.js";
import { swap } from "./swapping.js";

const RETRY_MS = 3000;

/**
 * @param {string} topic the parts have ids, and this in `data-follows`. The first has `data-version`.
 * @param {(topic: string) => void} [subscribe] for a topic that visitors get too
 */
export function follow(topic, subscribe = subscribeAsUser) {
  const parts = findAll(`[data-follows="${topic}"]`);
  let wanted = parts[0].dataset.version;
  let fetching = false;

  async function fetchParts() {
    const reply = await fetch(location.href, { cache: "no-store" });
    // Such as the profile of someone who has deleted their account.
    if ([403, 404].includes(reply.status)) return location.reload();
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    // The reader now gets another kind of page, as on being let into a club.
    if (reply.ok && !page.getElementById(parts[0].id)) return location.reload();
    for (const part of parts) {
      const fresh = find(`#${part.id}`, page);
      part.dataset.version = fresh.dataset.version ?? "";
      if (outline(fresh) !== outline(part)) swap(part, fresh.innerHTML);
    }
  }

  async function catchUp() {
    if (fetching || document.hidden || wanted === parts[0].dataset.version) return;
    const asked = wanted;
    fetching = true;
    const fetched = await fetchParts().then(
      () => true,
      () => false,
    );
    fetching = false;
    if (!fetched) setTimeout(catchUp, RETRY_MS);
    else if (wanted !== asked) catchUp();
  }

  document.addEventListener("visibilitychange", catchUp);
  on(topic, (frame) => {
    wanted = frame.version;
    catchUp();
  });
  subscribe(topic);
}

/** Where it leads, and what it tells a script. @param {HTMLElement} control */
const effect = (control) => [control.getAttribute("href"), control.dataset];

/** What a part shows and does. Its markup will not do, since a form's token differs each time. @param {HTMLElement} part */
const outline = (part) => JSON.stringify([part.textContent, findAll("[href], button", part).map(effect)]);
