// The socket that brings updates, and the polling that stands in for it while it is down.

import { askingNow, newestStamp, show, shownVersion } from "./screen.js";
import { language } from "./words.js";

const { url, screen, build } = document.body.dataset;
const QUIET_MS = 10_000;
const ANSWER_MS = 4000;
const POLL_MS = 1500;
const CATCH_UP_MS = 500;
const SEAT_GONE = [401, 404];
// A socket that the server ends closes with this plus an HTTP status.
const REFUSED = 4000;

let socket = null;
let timer;
let pollTimer;
let catchUpTimer;
let failures = 0;
let isReachable = true;
let isLeaving = false;
let here = [];

export const isConnected = () => document.body.hasAttribute("data-connected");
export const isOffline = () => !isReachable && !isConnected();
export const seatsHere = () => here;

export function connect() {
  if (isLeaving) return;
  drop();
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  const askedAt = askingNow();
  // Not every browser sends its languages with a socket.
  const query = `${location.search ? `${location.search}&` : "?"}language=${language}`;
  socket = new WebSocket(`${scheme}://${location.host}${url}${screen}/live${query}`);
  socket.onmessage = (event) => receive(JSON.parse(event.data), askedAt);
  socket.onclose = (event) => (SEAT_GONE.includes(event.code - REFUSED) ? leave() : retry());
  after(ANSWER_MS, retry);
  pollTimer ??= setTimeout(poll, POLL_MS);
}

function drop() {
  document.body.removeAttribute("data-connected");
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

// A listener that cancels the event reloads the page itself, when it is ready.
export function leave() {
  if (isLeaving) return;
  isLeaving = true;
  clearTimeout(timer);
  if (dispatchEvent(new Event("seat:gone", { cancelable: true }))) location.reload();
}

function after(delay, work) {
  clearTimeout(timer);
  timer = setTimeout(work, delay);
}

function retry() {
  drop();
  failures += 1;
  changed();
  if (failures === 1) poll();
  after(Math.min(100 * 2 ** failures, 3000) * (0.75 + Math.random() / 2), connect);
}

function probe() {
  if (socket?.readyState !== WebSocket.OPEN) return connect();
  socket.send("{}");
  after(ANSWER_MS, retry);
}

async function receive(message, askedAt) {
  after(QUIET_MS, probe);
  failures = 0;
  here = message.here ?? here;
  const from = socket;
  if (message.stamp) {
    const shown = take(message, askedAt);
    if (newestStamp() !== message.stamp) catchUpTimer ??= setTimeout(rejoinSocket, CATCH_UP_MS);
    else stopCatchingUp();
    await shown;
  }
  if (from === socket) document.body.setAttribute("data-connected", "");
  isReachable = true;
  changed();
}

// An update did not fit. If an answer had only overtaken it, the socket has caught up by now.
// Otherwise none of its later ones will fit either, and a new socket starts with a whole screen.
function rejoinSocket() {
  stopCatchingUp();
  if (isConnected()) connect();
}

function stopCatchingUp() {
  clearTimeout(catchUpTimer);
  catchUpTimer = null;
}

export function take(update, askedAt) {
  // An upgrade, or another language. Waiting taps are on the shelf, so a reload loses none.
  if (update.build && (update.build !== build || update.language !== language))
    return location.reload();
  return show(update, askedAt);
}

const changed = () => dispatchEvent(new Event("connection:changed"));

export function noteReachable(isSo) {
  if (isReachable === isSo) return;
  isReachable = isSo;
  changed();
}

// Resolves once the screen shows `version`, or once it is plain that it will not soon.
export async function catchUp(version) {
  if (shownVersion() >= version) return;
  if (!isConnected()) return refresh();
  await new Promise((resolve) => {
    const done = new AbortController();
    const finish = () => {
      done.abort();
      resolve();
    };
    addEventListener("screen:updated", () => shownVersion() >= version && finish(), done);
    setTimeout(() => done.signal.aborted || refresh().then(finish), CATCH_UP_MS);
  });
}

// Some networks pass pages but no sockets.
async function poll() {
  clearTimeout(pollTimer);
  pollTimer = null;
  if (isConnected() || isLeaving) return;
  pollTimer = setTimeout(poll, POLL_MS);
  if (!document.hidden) await refresh();
}

let refreshing = null;
const refresh = () => (refreshing ??= fetchScreen().finally(() => (refreshing = null)));

async function fetchScreen() {
  const askedAt = askingNow();
  try {
    const response = await fetch(location.href, {
      headers: { "HX-Request": "true", "Companion-Shown": askedAt.stamp },
      cache: "no-store",
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    if (SEAT_GONE.includes(response.status)) return leave();
    const update = await response.json();
    noteReachable(true);
    await take(update, askedAt);
  } catch {
    noteReachable(false);
  }
}

addEventListener("screen:lost", connect);
addEventListener("online", () => {
  connect();
  poll();
});
addEventListener("offline", () => {
  noteReachable(false);
  retry();
});
addEventListener("pageshow", (event) => event.persisted && connect());
addEventListener("pagehide", () => {
  clearTimeout(timer);
  clearTimeout(pollTimer);
  pollTimer = null;
  drop();
});
document.addEventListener("visibilitychange", () => document.hidden || probe());
