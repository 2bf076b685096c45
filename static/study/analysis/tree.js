// The variations on the analysis board, with their comments and marks.
import { PASS } from "../../games/caro/sides.js";
import { coordinates } from "../../js/point-grid.js";

/** @typedef {{comment: string, marks: Record<string, string>, labels: Record<string, string>}} Notes */
/**
 * A node as the server has it: the move's number, the move, its comment, marks and labels, and other SGF properties.
 * A list of them has each move before its continuations. @typedef {[number, string?, string?, any?, any?, any?]} Packed
 */

/** Shared by all that have none, so notes are replaced and never changed. @type {Notes} */
const BLANK = { comment: "", marks: {}, labels: {} };

/** @param {Branch | null} parent @returns {number} */
const depthAfter = (parent) => (parent ? parent.depth + 1 : 0);

export class Branch {
  /** @param {Branch | null} parent @param {string} point the move that leads here */
  constructor(parent = null, point = "") {
    this.parent = parent;
    this.point = point;
    this.depth = depthAfter(parent);
    /** The main one first. @type {Branch[]} */
    this.children = [];
    /** @type {Branch | undefined} the child that was visited last */
    this.next = undefined;
    this.notes = BLANK;
    /** @type {object | undefined} */
    this.other = undefined;
  }

  /** @param {Packed[]} nodes a whole tree, or else a move after `parent` @param {Branch | null} [parent] */
  static unpack(nodes, parent = null) {
    /** @type {Branch[]} */
    const path = [];
    const [[top]] = nodes;
    for (const [depth, point, comment = "", marks, labels, other] of nodes) {
      const above = path[depth - top - 1];
      const branch = new Branch(above ?? parent, point);
      if (comment || marks) branch.notes = { comment, marks: marks ?? {}, labels: labels ?? {} };
      branch.other = other;
      above?.children.push(branch);
      path[depth - top] = branch;
    }
    return path[0];
  }

  /** @param {string[]} moves @returns {Packed[]} */
  static packLine(moves) {
    return ["", ...moves].map((point, depth) => [depth, point]);
  }

  /** This move and all after it. */
  pack() {
    /** @type {Packed[]} */
    const nodes = [];
    /** @type {Branch[]} */
    const waiting = [this];
    for (let branch = waiting.pop(); branch; branch = waiting.pop()) {
      const { depth, point, notes, other } = branch;
      const noted = branch.hasNotes || other;
      nodes.push(noted ? [depth, point, notes.comment, notes.marks, notes.labels, other ?? {}] : [depth, point]);
      waiting.push(...[...branch.children].reverse());
    }
    return nodes;
  }

  /** Whether every move, mark and label from here on is on a board of this size. @param {number} size */
  fits(size) {
    const points = this.pack().flatMap(([, point, , marks, labels]) => [
      point,
      ...Object.keys({ ...marks, ...labels }),
    ]);
    return points.every((point) => !point || point === PASS || Math.max(...coordinates(point)) < size);
  }

  get hasNotes() {
    const { comment, marks, labels } = this.notes;
    return this.notes !== BLANK && Boolean(comment || Object.keys({ ...marks, ...labels }).length);
  }

  /** From the root to this branch. */
  get ancestry() {
    /** @type {Branch[]} */
    const branches = [this];
    for (let before = this.parent; before; before = before.parent) branches.push(before);
    return branches.reverse();
  }

  /** All that lead here. */
  get moves() {
    return this.ancestry.slice(1).map(({ point }) => point);
  }

  /** Among its alternatives. 0 is the main one. */
  get place() {
    return this.parent?.children.indexOf(this) ?? 0;
  }

  /** @param {string} point */
  child(point) {
    return this.children.find((other) => other.point === point);
  }

  /** @param {string[]} moves @returns {Branch | undefined} */
  find(moves) {
    return moves.reduce((branch, point) => branch?.child(point), /** @type {Branch | undefined} */ (this));
  }

  /** Makes these moves the line to follow, as far as the tree has them, and returns that far. @param {string[]} moves */
  follow(moves) {
    /** @type {Branch} */
    let branch = this;
    for (const point of moves) {
      const child = branch.child(point);
      if (!child) break;
      branch.next = child;
      branch = child;
    }
    return branch;
  }

  /** From the root through this branch to the end of its line, so that the index counts the moves. */
  line() {
    const branches = this.ancestry;
    /** @param {Branch} branch */
    const onward = (branch) => branch.next ?? branch.children[0];
    for (let after = onward(this); after; after = onward(after)) branches.push(after);
    return branches;
  }
}
