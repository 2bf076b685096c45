// The changes that can be made to a tree, in the form that the server takes them.
import { Branch } from "./tree.js";

/** @import { Notes, Packed } from "./tree.js" */
/**
 * @typedef {{type: "add", path: string[], place: number, nodes: Packed[]}} Add
 * @typedef {{type: "annotate", path: string[]} & Notes} Annotate
 * @typedef {Add | Annotate | {type: "remove", path: string[]} | {type: "reorder", path: string[], place: number}} Edit
 */

/** Returns the edit that takes it back. @param {Branch} root @param {Edit} edit @returns {Edit} */
export function apply(root, edit) {
  const { path } = edit;
  const branch = /** @type {Branch} */ (root.find(path));
  if (edit.type === "add") {
    const added = Branch.unpack(edit.nodes, branch);
    branch.children.splice(edit.place, 0, added);
    return { type: "remove", path: [...path, added.point] };
  }
  if (edit.type === "annotate") {
    const before = branch.notes;
    branch.notes = { comment: edit.comment, marks: edit.marks, labels: edit.labels };
    return { type: "annotate", path, ...before };
  }
  const [parent, place] = [/** @type {Branch} */ (branch.parent), branch.place];
  parent.children.splice(place, 1);
  if (edit.type === "reorder") {
    parent.children.splice(edit.place, 0, branch);
    return { type: "reorder", path, place };
  }
  if (parent.next === branch) parent.next = undefined;
  return { type: "add", path: path.slice(0, -1), place, nodes: branch.pack() };
}

/** A new move, after those that have been tried. @param {Branch} branch @param {string} point @returns {Add} */
export const adding = (branch, point) => ({
  type: "add",
  path: branch.moves,
  place: branch.children.length,
  nodes: [[branch.depth + 1, point]],
});

/** What makes the line to a branch the main one. @param {Branch} branch @returns {Edit[]} */
export const promoting = (branch) =>
  branch.ancestry.filter(({ place }) => place > 0).map(({ moves }) => ({ type: "reorder", path: moves, place: 0 }));
