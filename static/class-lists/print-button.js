import { find } from "../js/dom.js";

find("[data-prints]").addEventListener("click", () => window.print());
