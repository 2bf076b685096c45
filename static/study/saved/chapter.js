// A chapter of a study: loading it, saving each change, and taking in those of another tab.
import { announce } from "../../js/announcer.js";
import { find, findAll, setText } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { call, Refused } from "../../js/network/api.js";
import { Branch } from "../analysis/tree.js";
import { pause, post, refusal } from "../requests.js";
import { merge } from "./merging.js";

/** @import { Change } from "./merging.js" */
/** @typedef {{url: string, chapters: string, file: string, own: boolean}} Addresses */

/** Long enough to gather a burst of typing. */
const GATHER_MS = 400;
const RETRY_MS = 3000;
const PATIENCE_MS = 60_000;
const MOST_EDITS = 50;

export class Chapter {
  /**
   * @param {Addresses} addresses @param {{size: number, rule: string}} board as the page was made with
   * @param {(root: Branch, isFirst: boolean) => void} onTree called with the first tree, and with any that replaces it
   */
  constructor(addresses, board, onTree) {
    this.addresses = addresses;
    this.board = board;
    this.onTree = onTree;
    this.revision = -1;
    /** @type {Change[]} */
    this.unsaved = [];
    /** The save that may have arrived, which is sent again as it was. @type {{id: string, count: number} | null} */
    this.sent = null;
    this.wantsNews = true;
    /** Resolves when nothing is left to do, or nothing can be done. @type {Promise<void> | null} */
    this.working = null;
    this.failing = false;
    this.work();
    /** Resolves once the tree is in, or cannot be had. @type {Promise<void> | null} */
    this.loaded = this.working;
    if (!addresses.own) return;
    const lookForNews = () => {
      this.wantsNews ||= !document.hidden;
      this.work();
    };
    window.addEventListener("focus", lookForNews);
    window.addEventListener("pageshow", lookForNews);
    document.addEventListener("visibilitychange", lookForNews);
  }

  get isLoaded() {
    return this.revision >= 0;
  }

  /** @param {Change} change already made on the page */
  save(change) {
    if (!this.addresses.own) {
      this.tell(t("Your moves are not saved here. Make your own copy to keep notes."), false);
      return;
    }
    const last = this.unsaved.length > (this.sent?.count ?? 0) ? this.unsaved[this.unsaved.length - 1] : undefined;
    const [before, now] = [last?.edit, change.edit];
    const retyped = before?.type === "annotate" && now.type === "annotate" && `${before.path}` === `${now.path}`;
    if (last && retyped) last.edit = now;
    else this.unsaved.push(change);
    this.work();
  }

  work() {
    this.working ??= this.catchUp().finally(() => {
      this.working = null;
      this.showState();
    });
    this.showState();
  }

  /** One request is out at a time. */
  async catchUp() {
    while (this.wantsNews || this.unsaved.length) {
      try {
        await (this.wantsNews && !this.sent ? this.load() : this.send());
        if (this.failing && !this.unsaved.length) this.tell("", false);
      } catch (error) {
        const { code, message, passing } = refusal(error);
        if (!passing) this.sent = null;
        if (code === "stale") this.wantsNews = true;
        else {
          if (this.unsaved.length) this.tell(t("Not saved yet. {reason}", { reason: message }), true);
          else if (!this.isLoaded || !passing) this.tell(message, true);
          if (!passing) return;
          await pause(RETRY_MS);
        }
      }
    }
  }

  async load() {
    const state = await call(`${this.addresses.url}?have=${this.revision}`, { method: "GET", patienceMs: PATIENCE_MS });
    if (state.size !== this.board.size || state.rule !== this.board.rule) {
      if (!this.unsaved.length) location.reload();
      throw new Refused(t("This chapter's rule or size has been changed in another tab."), false);
    }
    this.wantsNews = false;
    if (!state.tree) return;
    const [root, wasLoaded, hadOwn] = [Branch.unpack(state.tree), this.isLoaded, this.unsaved.length > 0];
    this.revision = state.revision;
    this.unsaved = merge(root, this.unsaved);
    this.onTree(root, !wasLoaded);
    if (!wasLoaded) return;
    if (hadOwn) this.tell(t("This chapter was changed in another tab too. Both sets of changes are kept."), false);
    else this.tell(t("This chapter now shows the changes from another tab."), false);
  }

  async send() {
    if (!this.sent && !document.hidden) await pause(GATHER_MS);
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.sent ??= { id, count: Math.min(this.unsaved.length, MOST_EDITS) };
    const edits = this.unsaved.slice(0, this.sent.count).map(({ edit }) => edit);
    const { revision } = await post(this.addresses.url, { revision: this.revision, id: this.sent.id, edits });
    this.revision = revision;
    this.unsaved.splice(0, edits.length);
    this.sent = null;
  }

  showState() {
    const [state] = findAll("#saving");
    const busy = this.failing ? t("Not saved") : t("Saving…");
    if (state && this.isLoaded) setText(state, this.unsaved.length ? busy : t("Saved"));
  }

  /** @param {string} words @param {boolean} failing */
  tell(words, failing) {
    const note = find("#trouble");
    if (words !== find("p", note).textContent) announce(words);
    setText(find("p", note), words);
    this.failing = failing;
    note.hidden = !words;
    note.classList.toggle("bad", failing);
    find("#keep").hidden = !(failing && this.unsaved.length);
    this.showState();
  }
}
