// The server keeps drafts. This device holds only the changes that the server does not have yet.
//
// A change is `{visit, step, base, fields}`: see playbooks/store/drafts.py. `fields` is the whole
// form, as a query string.

import { shelf } from "../../js/shelf.js";

const { url, csrf } = document.body.dataset;
const TIMEOUT_MS = 8000;
// A browser lets 64 KB outlive its page.
const KEEPALIVE_BYTES = 60_000;

const held = shelf("playbook-drafts");

export const newVisit = () =>
  Date.now().toString(36) + crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
export const unsentChanges = () => held.entries().map(([, change]) => change);
export const forget = ({ visit }) => held.remove(visit);

// False if the browser has no storage, or no room. A new shelf knows only what was stored.
export function hold(change) {
  held.set(change.visit, change);
  return shelf("playbook-drafts").get(change.visit)?.step === change.step;
}

// Gives the server's answer, or `{}` if it is out of reach.
export async function post(path, body) {
  try {
    const response = await fetch(url + path, {
      method: "POST",
      headers: { "Content-Type": "application/x-www-form-urlencoded", "X-CSRFToken": csrf },
      body,
      keepalive: document.hidden && body.length < KEEPALIVE_BYTES,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return await response.json();
  } catch {
    return {};
  }
}

// Gives `{html, crossed, unkept}` or `{error}`, and `isKept`. Step 0 is no change, and is not kept.
export async function send({ visit, step, base, fields }, flags = {}) {
  const query = new URLSearchParams(step ? { version: `${visit}.${step}`, base } : {});
  for (const [name, isSet] of Object.entries(flags)) if (isSet) query.set(name, "");
  const answer = await post(`playbook-editor/form?${query}`, fields);
  const isKept = Boolean(answer.html) && !answer.unkept;
  if (isKept && held.get(visit)?.step === step) held.remove(visit);
  return { ...answer, isKept };
}
