// A chat in which only set phrases or nothing can be said, and a moderator's buttons.
import { button, el, find, findAll, loadStyles, redraw, use } from "../js/dom.js";
import { t } from "../js/i18n.js";
import { send } from "../js/lobby/connection.js";

/** @import { Rules } from "../js/lobby/chat.js" */

loadStyles(new URL("talk.css", import.meta.url));

const controls = el("div");
/** @type {MutationObserver | undefined} */
let watching;

/** @param {HTMLElement} lines @param {Rules} rules */
function offerRemoval(lines, { room }) {
  for (const line of findAll("[data-id]", lines).filter((line) => !line.querySelector(".remove"))) {
    const remove = button("", "remove", () => {
      send({ type: "remove_message", room, id: Number(line.dataset.id) });
      lines.focus();
    });
    remove.setAttribute("aria-label", t("Remove the message “{text}”", { text: line.textContent ?? "" }));
    remove.append(use("close"));
    line.prepend(remove);
  }
}

/** @param {HTMLElement} chat @param {Rules} rules */
function phraseButtons(chat, { room, phrases }) {
  const buttons = phrases.map(({ id, text }) =>
    button(text, "", () => {
      find(".error", chat).hidden = true;
      send({ type: "say", room, phrase: id });
    }),
  );
  return el("div", { class: "phrases", role: "group", "aria-label": t("Set phrases") }, ...buttons);
}

/** @param {HTMLElement} chat @param {Rules} rules */
export function follow(chat, rules) {
  const [form, lines] = [find("form", chat), find(".lines", chat)];
  form.hidden = rules.speech !== "free";
  chat.dataset.speech = rules.speech;
  if (!controls.isConnected) form.after(controls);
  redraw(controls, rules.speech, () => [
    rules.speech === "phrases" && phraseButtons(chat, rules),
    rules.speech === "nothing" && el("p", { class: "off", tabindex: -1 }, t("Chat is turned off here.")),
  ]);
  watching?.disconnect();
  for (const remove of findAll(".remove", lines)) remove.remove();
  if (!rules.moderator) return;
  offerRemoval(lines, rules);
  watching = new MutationObserver(() => offerRemoval(lines, rules));
  watching.observe(lines, { childList: true });
}
