// Commands wait here, on the device, until the server has answered. They go one at a time, in
// order, each with an id of its own, so that sending one again can never count twice.

import { catchUp, isConnected } from "./connection.js";
import { tell } from "./notices.js";
import { shownVersion } from "./screen.js";
import { shelf } from "./shelf.js";

const { url, csrf } = document.body.dataset;
const TRY_AGAIN = [408, 429, 502, 503, 504];
const TRIES_AFTER_A_FAULT = 5;
const TIMEOUT_MS = 6000;
const KEEPALIVE_CHARACTERS = 15_000;

const stored = shelf("outbox");
const queue = [];
const enqueue = (key, order) => new Promise((resolve) => queue.push({ key, order, resolve }));
export const leftWaiting = stored.entries().map(([key, order]) => ({ order, answered: enqueue(key, order) }));
let lastStamp = Math.max(0, ...queue.map(({ key }) => parseInt(key)));
let sending = false;
let failures = 0;
let faults = 0;
let wake = () => {};

export const waitingOrders = () => queue.map(({ order }) => order);
export const isStuck = () => failures > 0;

// Resolves with `{result}` once the screen shows the outcome, or with `{error}`.
export function send(command) {
  const order = { seen: shownVersion(), ...command, id: newId() };
  lastStamp = Math.max(lastStamp + 1, Date.now());
  const key = `${lastStamp}-${order.id}`;
  stored.set(key, order);
  const answered = enqueue(key, order);
  changed();
  // The tap is drawn first, unless the page may be about to stop.
  if (document.hidden) flush();
  else setTimeout(flush);
  return answered;
}

// `crypto.randomUUID` does not exist on plain HTTP.
const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("");

export async function flush() {
  if (sending) return;
  sending = true;
  while (queue.length) {
    const answer = await post(queue[0].order);
    failures = answer ? 0 : failures + 1;
    if (answer) settle(answer);
    changed();
    if (!answer) await pause(Math.min(150 * 2 ** failures, 3000));
  }
  sending = false;
}

function settle(answer) {
  const { key, resolve } = queue.shift();
  stored.remove(key);
  if (answer.error) {
    tell(answer.error.message);
    resolve(answer);
  } else {
    catchUp(answer.version).then(() => resolve(answer));
  }
}

async function post(order) {
  const body = JSON.stringify(order);
  const abandon = new AbortController();
  const timer = setTimeout(() => abandon.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(`${url}commands`, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-CSRFToken": csrf },
      body,
      keepalive: body.length < KEEPALIVE_CHARACTERS,
      signal: abandon.signal,
    });
    if (TRY_AGAIN.includes(response.status)) return null;
    // A fault may pass, as when the database restarts. One that stays must not block later taps.
    if (response.status === 500 && ++faults < TRIES_AFTER_A_FAULT) return null;
    faults = 0;
    if (response.status === 413) return { error: { message: "That is too much to send at once." } };
    const answer = await response.json();
    if (answer.error?.code !== "stale_page") return answer;
    location.reload();
  } catch {
    // Nobody knows whether it arrived, so it stays.
  } finally {
    clearTimeout(timer);
  }
  return null;
}

const pause = (delay) =>
  new Promise((resolve) => {
    wake = resolve;
    setTimeout(resolve, delay);
  });

const changed = () => dispatchEvent(new Event("outbox:changed"));

addEventListener("connection:changed", () => isConnected() && wake());
