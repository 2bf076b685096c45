// The page of notifications: its button that turns push on for this device.
import { find, findAll, setText } from "../dom.js";
import { reasonOf } from "../network/api.js";
import { canPush, turnOnPush } from "./push.js";

for (const note of findAll("#no-push")) note.hidden = canPush();
for (const turnOn of findAll("#push-on")) {
  turnOn.hidden = !canPush();
  turnOn.addEventListener("click", async () => {
    const boxes = /** @type {HTMLInputElement[]} */ (findAll('input[name="push"]'));
    try {
      await turnOnPush([]);
    } catch (error) {
      return setText(find("#push-error"), reasonOf(error));
    }
    // Push with no kind would do nothing.
    if (!boxes.some((box) => box.checked)) for (const box of boxes) box.checked = true;
    /** @type {HTMLFormElement} */ (find("#choices")).submit();
  });
}
