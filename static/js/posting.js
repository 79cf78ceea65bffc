// One try at delivering one tap.

import { noteReachable } from "./connection.js";
import { msg } from "./words.js";

const { url, screen, csrf } = document.body.dataset;
const TRY_AGAIN = [408, 429, 502, 503, 504];
const TRIES_AFTER_A_FAULT = 5;
const TIMEOUT_MS = 6000;
// A browser lets 64 KB outlive its page, and a character can take four bytes.
const KEEPALIVE_CHARACTERS = 15_000;

let faults = 0;

function requestFor({ order, form }) {
  if (!form)
    return { action: `${url}commands`, type: "application/json", body: JSON.stringify(order) };
  const body = new URLSearchParams(form.body);
  // Fields that the outbox added or changed. None of them is a list.
  for (const [name, value] of Object.entries(order))
    if (!name.endsWith("[]")) body.set(name, value);
  return { action: form.action, type: "application/x-www-form-urlencoded", body: String(body) };
}

// Gives the server's answer, or null when nobody knows whether the tap arrived.
export async function post(tap, shownStamp) {
  const { action, type, body } = requestFor(tap);
  try {
    const response = await fetch(action, {
      method: "POST",
      headers: {
        ...tap.form?.headers,
        "Content-Type": type,
        "X-CSRFToken": csrf,
        "Companion-Screen": screen + location.search,
        "Companion-Shown": shownStamp,
      },
      body,
      keepalive: body.length < KEEPALIVE_CHARACTERS,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (TRY_AGAIN.includes(response.status)) return null;
    // A fault may pass, as when the database restarts. One that stays must not block later taps.
    if (response.status === 500 && ++faults < TRIES_AFTER_A_FAULT) return null;
    faults = 0;
    if (response.status === 413)
      return { error: { message: msg("That is too much to send at once.") } };
    const answer = await response.json();
    noteReachable(true);
    if (answer.error?.code !== "stale_page") return answer;
    location.reload();
  } catch {
    noteReachable(false);
  }
  return null;
}
