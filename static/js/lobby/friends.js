// The friends panel, and the dialog that challenges one of them.
import { button, el, find, redraw, setText, use } from "../dom.js";
import { t } from "../i18n.js";
import { on, send, subscribeAsUser } from "./connection.js";
import { expectMatch } from "./reminders.js";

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
const nobody = find(".empty", panel);
const dialog = /** @type {HTMLDialogElement} */ (find("#challenge"));
let challenged = 0;

/** @param {Friend} friend */
function challenge({ id, name }) {
  challenged = id;
  setText(find("h2", dialog), t("Challenge {player}", { player: name }));
  dialog.returnValue = "";
  dialog.showModal();
}

dialog.addEventListener("close", () => {
  if (dialog.returnValue !== "send") return;
  const form = new FormData(/** @type {HTMLFormElement} */ (find("form", dialog)));
  const [game, clock] = String(form.get("terms")).split(" ");
  expectMatch("challenge", true);
  send({ type: "challenge", user: challenged, game, clock, rated: form.has("rated") });
});

/** @param {Friend} friend */
function row(friend) {
  const { id, name, avatar, ratings, status, game, room } = friend;
  const doing = { online: t("Online"), playing: t("Playing {game}", { game: game ?? "" }), offline: t("Offline") };
  const rating = el("small", {}, String(ratings[panel.dataset.game ?? ""] ?? ""));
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
    status === "online" && button(t("Challenge"), "go", () => challenge(friend)),
    room && el("a", { class: "go", href: `/rooms/${room}/` }, t("Watch")),
  );
}

on("friends", (/** @type {{friends: Friend[]}} */ { friends }) => {
  redraw(list, friends, () => (friends.length ? friends.map(row) : [nobody]));
  setText(find("#friends-online"), String(friends.filter((friend) => friend.status !== "offline").length || ""));
});
subscribeAsUser("friends");
