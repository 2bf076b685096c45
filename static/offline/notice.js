// The offline page stands at the address that was asked for, and loads it once the site answers.
import "./cookie-preferences.js";

const RETRY_MS = 2000;

async function retry() {
  const answer = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
  if (answer?.ok) location.reload();
  else setTimeout(retry, RETRY_MS);
}

if (!location.pathname.startsWith("/offline/")) setTimeout(retry, RETRY_MS);
