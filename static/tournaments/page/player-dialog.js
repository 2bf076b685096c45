// What an organiser can do about one player, and the record of what organisers have done.
import { find, setText } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { swap } from "../../js/lobby/swapping.js";
import { onPress } from "./patching.js";
import { confirmed, dialog, openDialog, report, request } from "./requests.js";
import { statusOf } from "./standings.js";

/** @import { Source } from "./source.js" */

export class PlayerDialog {
  /** @param {Source} source */
  constructor(source) {
    this.source = source;
    this.entry = 0;
    const alias = /** @type {HTMLInputElement} */ (find("#alias"));
    onPress("player", (entry) => {
      this.entry = Number(entry);
      alias.value = this.row?.name ?? "";
      this.render();
      openDialog("player-dialog");
    });
    find("#rename").addEventListener("submit", (event) => {
      event.preventDefault();
      this.order("rename/", { name: alias.value });
    });
    find("#player-restore").addEventListener("click", () => this.order("restore/"));
    find("#player-remove").addEventListener("click", async () => {
      const title = t("Remove {player}?", { player: this.row?.name ?? "" });
      const cost = t("Their results stand, and they lose a game that they are playing. You can bring them back.");
      dialog("player-dialog").close();
      if (await confirmed(title, cost, t("Remove"))) this.order("remove/");
    });
  }

  get row() {
    return this.source.state.standings.find((row) => row.entry === this.entry);
  }

  /** @param {string} deed @param {object} [body] */
  async order(deed, body = {}) {
    if (await request(deed, { entry: this.entry, ...body })) dialog("player-dialog").close();
  }

  render() {
    const { row } = this;
    if (!row) return;
    const isOver = this.source.state.status === "finished";
    setText(find("#player-title"), row.name);
    setText(find("#player-status"), statusOf(this.source, row));
    find("#player-card").hidden = isOver;
    find("#player-remove").hidden = isOver || row.status === "removed";
    find("#player-restore").hidden = isOver || !["absent", "removed"].includes(row.status);
  }
}

export class RulingsDialog {
  /** @param {Source} source */
  constructor(source) {
    this.source = source;
    /** How many there were when the list was last asked for. */
    this.count = 0;
    onPress("rulings", () => {
      openDialog("rulings-dialog");
      this.render();
    });
    onPress("restore", (entry) => request("restore/", { entry: Number(entry) }));
  }

  async render() {
    const { rulings, url } = this.source.state;
    if (!dialog("rulings-dialog").open || rulings === this.count) return;
    this.count = rulings;
    const html = await fetch(`${url}rulings/`)
      .then((reply) => (reply.ok ? reply.text() : null))
      .catch(() => null);
    if (html === null) {
      this.count = 0;
      report(t("The site could not be reached. Try again."), true);
    } else if (rulings === this.count) swap(find("#rulings"), html);
  }
}
