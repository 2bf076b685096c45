// The button that opens the emotes. Their pictures are loaded on first use.
import { find } from "../../dom.js";
import { t } from "../../i18n.js";
import { on } from "../../lobby/connection.js";

/** @import { Choice } from "../../lobby/chat.js" */
/** @import { Session } from "../session.js" */

/** @type {Choice[]} */
let choices = [];
let redraw = () => {};
/** @type {Promise<typeof import("../../../talk/emotes.js")> | undefined} */
let loading;

function pictures() {
  loading ??= import("../../../talk/emotes.js");
  return loading;
}

// The rules may come before the board's script does.
on("chat_rules", (rules) => {
  choices = rules.emotes;
  redraw();
});

export class Emotes {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.button = find("#emote");
    redraw = () => this.render();
    this.button.addEventListener("click", async () => (await pictures()).toggle(session.state.room, choices));
    on("emote", async (emoted) => (await pictures()).show(emoted, session.state.seats[emoted.seat].name));
  }

  render() {
    const { you, seats } = this.session.state;
    this.button.hidden = you === null || !choices.length || seats.filter(({ user }) => user).length < 2;
  }

  commands() {
    return this.button.hidden ? [] : [{ keys: [":"], label: t("Send an emote"), press: () => this.button.click() }];
  }
}
