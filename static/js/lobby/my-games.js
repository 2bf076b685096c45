// The page "My games": keeps its lists true, and shows the challenges that wait for days.
import { button, el, find, redraw } from "../dom.js";
import { t } from "../i18n.js";
import { guarded } from "../tap-guard.js";
import { showBell } from "./bell.js";
import { answerChallenge, onChallenges } from "./challenges.js";
import { follow } from "./live-parts.js";

/** @import { Invitation } from "./challenges.js" */

const panel = find("#waiting-challenges");

/** @param {Invitation} invitation */
function row({ id, incoming, declined, name, terms }) {
  /** @param {string} label @param {boolean} accept */
  function answer(label, accept) {
    const made = button(label, accept ? "btn primary" : "btn", () => answerChallenge(id, accept));
    made.dataset.key = `${id} ${label}`;
    return made;
  }
  const player = { player: name };
  let [title, answers] = [t("Waiting for {player}…", player), [answer(t("Withdraw"), false)]];
  if (declined) [title, answers] = [t("{player} declined.", player), [answer(t("Close"), false)]];
  if (incoming) {
    [title, answers] = [
      t("{player} challenges you.", player),
      [answer(t("Accept"), true), answer(t("Decline"), false)],
    ];
  }
  return el(
    "div",
    { class: "row", "data-notified": `/me/games/?challenge=${id}` },
    el("span", { class: "grow" }, el("b", {}, title), el("small", {}, terms)),
    el("div", { class: "buttons" }, ...answers),
  );
}

onChallenges((all) =>
  guarded(() => {
    const waiting = all.filter(({ correspondence }) => correspondence);
    panel.hidden = !waiting.length;
    redraw(find(".list", panel), waiting, () => waiting.map(row));
    showBell();
  }),
);
follow("own_rooms");
