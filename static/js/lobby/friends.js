// The friends panel.
import { button, el, find, findAll, redraw, setText, use } from "../dom.js";
import { t } from "../i18n.js";
import { challenge } from "./challenge-dialog.js";
import { on, subscribeAsUser } from "./connection.js";

/**
 * @typedef {object} Friend
 * @property {number} id
 * @property {string} name
 * @property {string} avatar
 * @property {Record<string, number>} ratings
 * @property {"online" | "playing" | "offline"} status
 * @property {string | null} game
 * @property {string | null} room
 */

const panel = find("#friends");
const list = find(".list", panel);
const hasGamesForTwo = findAll('#challenge [name="game"]').length > 0;
const nobody = find(".empty", panel);

/** @param {Friend} friend */
function row(friend) {
  const { id, name, avatar, ratings, status, game, room } = friend;
  const doing = { online: t("Online"), playing: t("Playing {game}", { game: game ?? "" }), offline: t("Offline") };
  const rating = el("small", {}, String(ratings[panel.dataset.pool ?? ""] ?? ""));
  return el(
    "div",
    { class: "row" },
    use(avatar, `pen avatar ${avatar}`),
    el(
      "a",
      { class: "grow", href: `/players/${id}/` },
      el("b", {}, `${name} `, rating),
      el("small", {}, doing[status]),
    ),
    hasGamesForTwo && button(t("Challenge"), "go", () => challenge(friend)),
    room && el("a", { class: "go", href: `/rooms/${room}/` }, t("Watch")),
  );
}

/** A profile links here. The address forgets it, so that a reload does not ask again. @param {Friend[]} friends */
function followLink(friends) {
  const wanted = /^#challenge-(\d+)$/.exec(location.hash)?.[1];
  if (!wanted) return;
  history.replaceState(null, "", location.pathname + location.search);
  const friend = friends.find(({ id }) => String(id) === wanted);
  if (friend && hasGamesForTwo) challenge(friend);
}

on("friends", (/** @type {{friends: Friend[]}} */ { friends }) => {
  nobody.hidden = false;
  redraw(list, friends, () => (friends.length ? friends.map(row) : [nobody]));
  setText(find("#friends-online"), String(friends.filter((friend) => friend.status !== "offline").length || ""));
  followLink(friends);
});
subscribeAsUser("friends");
