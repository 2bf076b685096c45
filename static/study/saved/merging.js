// Making this tab's unsaved edits on a tree that another tab has changed, so that neither's work is lost.
import { adding, apply } from "../analysis/changes.js";

/** @import { Annotate, Edit } from "../analysis/changes.js" */
/** @import { Branch, Notes } from "../analysis/tree.js" */
/** @typedef {{edit: Edit, reverse: Edit}} Change */

/** What either side has changed is changed. @param {Record<string, string>[]} versions before, ours and theirs */
function mergedMarks(...[before, ours, theirs]) {
  const merged = { ...theirs };
  for (const point of Object.keys({ ...before, ...ours })) {
    if (!ours[point] && theirs[point] === before[point]) delete merged[point];
    else if (ours[point] && ours[point] !== before[point]) merged[point] = ours[point];
  }
  return merged;
}

/** A comment that both have changed keeps both wordings. @param {Notes[]} versions before, ours and theirs */
function mergedNotes(...[before, ours, theirs]) {
  const [old, mine, other] = [before, ours, theirs].map(({ comment }) => comment.trim());
  const both = other === old || other === mine ? ours.comment : [other, ours.comment].filter(Boolean).join("\n\n");
  return {
    comment: mine === old ? theirs.comment : both,
    marks: mergedMarks(before.marks, ours.marks, theirs.marks),
    labels: mergedMarks(before.labels, ours.labels, theirs.labels),
  };
}

/** Returns the changes as they apply to `root`, having made them. @param {Branch} root @param {Change[]} changes */
export function merge(root, changes) {
  /** @type {Change[]} */
  const made = [];
  /** @param {Edit} edit */
  const make = (edit) => made.push({ edit, reverse: apply(root, edit) });
  /** Moves that the other tab deleted come back if this one has built on them. @param {string[]} path */
  const reach = (path) => {
    for (let end = root.follow(path); end.depth < path.length; end = root.follow(path))
      make(adding(end, path[end.depth]));
    return root.follow(path);
  };
  /** @param {string[]} path @param {Notes} before @param {Notes} ours */
  const annotate = (path, before, ours) =>
    make({ type: "annotate", path, ...mergedNotes(before, ours, reach(path).notes) });

  for (const { edit, reverse } of changes) {
    const branch = root.find(edit.path);
    if (edit.type === "annotate") annotate(edit.path, /** @type {Annotate} */ (reverse), edit);
    else if (edit.type === "reorder") {
      if (branch) make(edit);
    } else if (edit.type === "remove") {
      // What the other tab has worked on since is not deleted unseen.
      const was = reverse.type === "add" ? reverse.nodes : [];
      if (branch && JSON.stringify(branch.pack()) === JSON.stringify(was)) make(edit);
    } else if (!reach(edit.path).child(edit.nodes[0][1] ?? "")) {
      make({ ...edit, place: reach(edit.path).children.length });
    } else {
      const path = [...edit.path];
      for (const [depth, point = "", comment = "", marks, labels] of edit.nodes) {
        path.splice(depth - 1, path.length, point);
        if (marks) annotate([...path], { comment: "", marks: {}, labels: {} }, { comment, marks, labels });
        else reach(path);
      }
    }
  }
  return made;
}
