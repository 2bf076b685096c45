// The variations on the analysis board.

export class Branch {
  /** @param {Branch | null} parent @param {string[]} moves all that lead here */
  constructor(parent = null, moves = []) {
    this.parent = parent;
    this.moves = moves;
    this.point = moves[moves.length - 1] ?? "";
    /** @type {Branch[]} */
    this.children = [];
    /** @type {Branch | undefined} the child that was visited last */
    this.next = undefined;
  }

  /** The branch after these moves, which become the line to follow. @param {string[]} points */
  play(...points) {
    /** @type {Branch} */
    let branch = this;
    for (const point of points) {
      let child = branch.children.find((other) => other.point === point);
      if (!child) {
        child = new Branch(branch, [...branch.moves, point]);
        branch.children.push(child);
      }
      branch.next = child;
      branch = child;
    }
    return branch;
  }

  /** Takes this move and all after it out of the tree, and returns where it was played from. */
  remove() {
    if (!this.parent) return this;
    this.parent.children = this.parent.children.filter((child) => child !== this);
    this.parent.next = this.parent.children[0];
    return this.parent;
  }

  /** This branch in a copy of its whole tree. */
  copy() {
    let copied = /** @type {Branch} */ (this);
    /** @param {Branch} branch @param {Branch | null} parent */
    const grow = (branch, parent) => {
      const twin = new Branch(parent, branch.moves);
      twin.children = branch.children.map((child) => grow(child, twin));
      twin.next = twin.children.find(({ point }) => point === branch.next?.point);
      if (branch === this) copied = twin;
      return twin;
    };
    grow(this.line()[0], null);
    return copied;
  }

  /** From the root through this branch to the end of its line, so that the index counts the stones. */
  line() {
    /** @type {Branch[]} */
    const branches = [this];
    for (let before = this.parent; before; before = before.parent) branches.unshift(before);
    for (let after = this.next; after; after = after.next) branches.push(after);
    return branches;
  }
}
