// The comment on the position that is shown, and the tools that mark its points.
import { announce } from "../../js/announcer.js";
import { button, find, findAll, setText, svg } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { drawLabel, drawShape, marksInWords, SHAPES, shapeName } from "./markings.js";

/** @import { Notes } from "./tree.js" */

/** A is followed by B, and 9 by 10. @param {string} label */
function following(label) {
  if (/^\d+$/.test(label)) return `${Number(label) + 1}`;
  return /^[a-y]$/i.test(label) ? String.fromCharCode(label.charCodeAt(0) + 1) : label;
}

export class NotesPanel {
  /** @param {() => Notes} shown @param {(notes: Notes, typed: boolean) => void} onChange */
  constructor(shown, onChange) {
    this.shown = shown;
    this.onChange = onChange;
    this.comment = find("#comment");
    /** The shape that a tap puts down, or `label`. Blank while a tap plays a move. */
    this.tool = "";
    if (!(this.comment instanceof HTMLTextAreaElement)) return;
    const field = this.comment;
    field.addEventListener("input", () => onChange({ ...shown(), comment: field.value }, true));
    find("#markers").append(...[...SHAPES, "label"].map((tool) => this.toolButton(tool)));
  }

  /** @param {string} tool */
  toolButton(tool) {
    const made = button("", "", () => this.choose(this.tool === tool ? "" : tool));
    Object.assign(made, { title: shapeName(tool), value: tool });
    made.setAttribute("aria-label", shapeName(tool));
    made.setAttribute("aria-pressed", "false");
    const parts = tool === "label" ? drawLabel("A") : drawShape(tool);
    made.append(svg("svg", { class: "markings", viewBox: "-.5 -.5 1 1", "aria-hidden": true }, ...parts));
    return made;
  }

  /** @param {string} tool */
  choose(tool) {
    this.tool = tool;
    for (const one of /** @type {HTMLButtonElement[]} */ (findAll("#markers button"))) {
      one.setAttribute("aria-pressed", String(one.value === tool));
    }
    find("#marking").hidden = !tool;
    find("#label").hidden = tool !== "label";
  }

  /** Whether a tool took the tap. @param {string} point */
  takes(point) {
    if (!this.tool) return false;
    const { comment, marks, labels } = this.shown();
    const field = /** @type {HTMLInputElement} */ (find("#label"));
    const notes = { comment, marks: { ...marks }, labels: { ...labels } };
    const isLabel = this.tool === "label";
    const [changed, value] = isLabel ? [notes.labels, field.value.trim()] : [notes.marks, this.tool];
    if (!value || (isLabel ? labels[point] : marks[point] === value)) {
      delete changed[point];
      announce(t("The mark on {point} is cleared.", { point }));
    } else {
      changed[point] = value;
      if (isLabel) field.value = following(value);
      announce(`${point}: ${isLabel ? value : shapeName(value)}.`);
    }
    this.onChange(notes, false);
    return true;
  }

  render() {
    const notes = this.shown();
    setText(find("#marks-in-words"), marksInWords(notes));
    if (!(this.comment instanceof HTMLTextAreaElement)) {
      setText(this.comment, notes.comment);
      find("#notes").classList.toggle("unseen", !notes.comment);
    } else if (this.comment.value !== notes.comment) this.comment.value = notes.comment;
  }
}
