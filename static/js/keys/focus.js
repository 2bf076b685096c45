import { find, findAll } from "../dom.js";

const CONTROLS = '[tabindex="0"], button:not([tabindex="-1"], :disabled), input, iframe';

/** Any game's board: its first control that shows, which in a grid is the cursor. */
export function focusBoard() {
  const stage = find("#stage");
  (findAll(CONTROLS, stage).find((control) => control.offsetParent) ?? stage).focus();
}
