// Asks the site about whichever position is shown, one request at a time.
import { pause, refusal } from "../requests.js";

/** Someone who steps quickly through a game asks nothing about the positions on the way. */
const SETTLE_MS = 120;
const RETRY_MS = 3000;

/** @template Answer */
export class Lookup {
  /** @param {(question: string) => Promise<Answer>} ask @param {() => void} onAnswer */
  constructor(ask, onAnswer) {
    this.ask = ask;
    this.onAnswer = onAnswer;
    this.question = "";
    /** @type {Answer | null} */
    this.answer = null;
    this.problem = "";
    this.asking = false;
  }

  /** @param {string} question blank for none */
  want(question) {
    if (question === this.question) return;
    Object.assign(this, { question, answer: null, problem: "" });
    if (!this.asking) this.keepAsking();
  }

  async keepAsking() {
    this.asking = true;
    while (this.question && !this.answer) {
      const asked = this.question;
      await pause(SETTLE_MS);
      if (asked !== this.question) continue;
      try {
        const answer = await this.ask(asked);
        if (asked !== this.question) continue;
        Object.assign(this, { answer, problem: "" });
        this.onAnswer();
      } catch (error) {
        if (asked !== this.question) continue;
        this.problem = refusal(error).message;
        this.onAnswer();
        if (!refusal(error).passing) break;
        await pause(RETRY_MS);
      }
    }
    this.asking = false;
  }
}
