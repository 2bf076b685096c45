// In a correspondence game, offers push once the player has to wait for someone else.
import { announce } from "../announcer.js";
import { find, setText } from "../dom.js";
import { ask, reasonOf } from "../network/api.js";
import { remembered } from "../storage.js";
import { canPush, turnOnPush } from "./push.js";

const KINDS = ["turn", "low_time", "game_over"];
const DECLINED = "caro-push-declined";

const offer = find("#push-offer");
const buttons = find(".buttons", offer);

/** @param {string} text */
function tell(text) {
  setText(find("p", offer), text);
  announce(text);
}

find("[data-accept]", offer).addEventListener("click", async () => {
  try {
    await turnOnPush(KINDS);
    buttons.hidden = true;
    tell(offer.dataset.done ?? "");
  } catch (error) {
    tell(reasonOf(error));
  }
});
find("[data-decline]", offer).addEventListener("click", () => {
  remembered(DECLINED, "yes");
  offer.hidden = true;
});

export async function offerPush() {
  if (!canPush() || Notification.permission === "denied" || remembered(DECLINED)) return;
  const state = await ask("me/push/").catch(() => null);
  offer.hidden = !state || state.here;
}
