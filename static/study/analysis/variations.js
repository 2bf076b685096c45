// The move list of the line that is being followed, and buttons for the other moves that were tried.
import { moveName } from "../../games/caro/sides.js";
import { button, el, find, redraw } from "../../js/dom.js";
import { t } from "../../js/i18n.js";

/** @import { MoveList } from "../../games/caro/move-list.js" */
/** @import { Branch } from "./tree.js" */

/** @param {Branch} branch */
const isFork = ({ parent }) => Boolean(parent && parent.children.length > 1);

/** Its classes in the move list, and their meaning. @param {Branch} branch */
function markOf(branch) {
  const marks = [
    ...(isFork(branch) ? [["fork", t("one of several moves tried")]] : []),
    ...(branch.notes.comment ? [["commented", t("has a comment")]] : []),
  ];
  return [marks.map(([kind]) => kind).join(" "), marks.map(([, meaning]) => meaning).join(", ")];
}

/** @param {Branch} here @param {MoveList} list @param {(point: string) => Promise<void>} pick */
export function renderVariations(here, list, pick) {
  const [, ...line] = here.line();
  const marks = line.map((branch) => [branch.depth, markOf(branch)]).filter(([, mark]) => Object(mark)[0]);
  list.render({ moves: line.map(({ point }) => point), current: here.depth, marks: Object.fromEntries(marks) });
  const tried = here.children.length > 1 ? here.children.map(({ point }) => point) : [];
  find("#branches").hidden = !tried.length;
  redraw(find("#branches"), tried, () => [
    el("small", {}, t("Tried here")),
    ...tried.map((point) =>
      button(moveName(point), "btn", () => pick(point).then(() => find("[data-step=back]").focus())),
    ),
  ]);
  return tried;
}

/** The same move in the next or the previous variation, at the nearest fork. @param {Branch} here @param {number} way */
export function alternative(here, way) {
  const fork = here.ancestry.reverse().find(isFork);
  const tried = fork?.parent?.children ?? [];
  return fork && tried[(fork.place + way + tried.length) % tried.length];
}
