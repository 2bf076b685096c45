// The board's export links. SGF holds every variation and note, and the others the position that is shown.
import { el, findAll } from "../../js/dom.js";
import { asQuery } from "../position.js";
import { post, refusal } from "../requests.js";

export class Files {
  /**
   * @param {string | undefined} saved the address of the SGF file, if the site has the tree
   * @param {() => object | null} unsaved the tree, if it is more than the position
   * @param {(reason: string) => void} onFailure
   */
  constructor(saved, unsaved, onFailure) {
    const [sgf, ...others] = /** @type {HTMLAnchorElement[]} */ (findAll(".exports a"));
    this.links = saved ? others : [sgf, ...others];
    if (saved) sgf.href = saved;
    else
      sgf.addEventListener("click", (event) => {
        const game = unsaved();
        if (!game) return;
        event.preventDefault();
        download(game).catch((error) => onFailure(refusal(error).message));
      });
  }

  /** @param {import("../position.js").Position} position */
  render(position) {
    for (const link of this.links) link.search = `${asQuery(position)}`;
  }
}

/** @param {object} game */
async function download(game) {
  const { sgf } = await post("/api/v1/studies/sgf/", game);
  const href = URL.createObjectURL(new Blob([sgf], { type: "application/x-go-sgf" }));
  el("a", { href, download: "caro-analysis.sgf" }).click();
}
