// Subscribing this browser to Web Push.
import { t } from "../i18n.js";
import { ask, call, Refused } from "../network/api.js";

const PATIENCE_MS = 15_000;

/** It needs HTTPS, and on an iPhone the site must be on the home screen. */
export const canPush = () => "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

/** @param {string} key in base64url */
const bytesOf = (key) => Uint8Array.from(atob(key.replace(/-/g, "+").replace(/_/g, "/")), (c) => c.charCodeAt(0));

/** @param {string} key */
async function newSubscription(key) {
  const { pushManager } = await navigator.serviceWorker.ready;
  // An earlier one may have been dropped by the site, or belong to whoever was signed in before.
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytesOf(key) });
}

/** Call it from a tap, since the browser asks for permission. Fails only with `Refused`. @param {string[]} kinds */
export async function turnOnPush(kinds) {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Refused(t("This browser blocks the site's notifications. Allow them in its settings."), false);
  }
  const { key } = await ask("me/push/");
  /** @type {Promise<null>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const subscription = await Promise.race([newSubscription(key).catch(() => null), tooLate]);
  if (!subscription) throw new Refused(t("This browser could not reach its push service. Try again."), true);
  const body = { ...subscription.toJSON(), kinds };
  await call("/api/v1/me/push/", { method: "POST", body, patienceMs: PATIENCE_MS });
}
