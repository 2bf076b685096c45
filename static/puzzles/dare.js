// Making a dare's link, and listing who has solved a dare.
import { announce } from "../js/announcer.js";
import { el, find, findAll, setText, use } from "../js/dom.js";
import { t } from "../js/i18n.js";
import { reasonOf } from "../js/network/api.js";
import { shareLink } from "../js/sharing.js";
import { post } from "./requests.js";

/** @typedef {{id: string, solved: number, solvers: {user: number, name: string, first_try: boolean}[]}} Dare */

/** @param {() => string} puzzleId */
export function offerDare(puzzleId) {
  const buttons = findAll("[data-dares]");
  if (!buttons.length) return;
  const dialog = /** @type {HTMLDialogElement} */ (find("#dare-dialog"));
  const field = /** @type {HTMLInputElement} */ (find("#dare-link"));
  const [share, problem] = [find("#share-dare"), find("#dare-problem")];
  share.addEventListener("click", () => shareLink(field, share));
  async function open() {
    try {
      field.value = (await post(`${puzzleId()}/dare/`)).url;
      setText(problem, "");
    } catch (error) {
      setText(problem, reasonOf(error));
    }
    share.hidden = field.hidden = !field.value;
    if (!dialog.open) dialog.showModal();
    announce(problem.textContent);
  }
  for (const button of buttons) button.addEventListener("click", open);
}

/** @param {Dare} dare */
export function listSolvers({ solved, solvers }) {
  const rows = solvers.map(({ user, name, first_try }) =>
    el(
      "li",
      {},
      el(
        "a",
        { class: "row", href: `/players/${user}/` },
        use("check", "icon up"),
        el("b", { class: "grow" }, name),
        first_try && el("small", {}, t("first try")),
      ),
    ),
  );
  const count = solved - rows.length;
  if (count) rows.push(el("li", { class: "row" }, t("and {count} more", { count })));
  find("#solvers").replaceChildren(...rows);
  find("#no-solvers").hidden = solved > 0;
}
