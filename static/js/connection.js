// The socket that brings updates, and what stands in for it while it is down.

import { hasGaps, show, shownVersion } from "./screen.js";

const { url, screen, build } = document.body.dataset;
const QUIET_MS = 10_000;
const ANSWER_MS = 4000;
const SEAT_GONE = [4401, 4404];

let socket = null;
let timer;
let failures = 0;
let messages = 0;
let refreshesAsked = 0;
let refreshShown = 0;
let here = [];

export const isConnected = () => document.body.hasAttribute("data-connected");
export const isOffline = () => failures > 1;
export const seatsHere = () => here;

export function connect() {
  drop();
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  socket = new WebSocket(`${scheme}://${location.host}${url}${screen}/live${location.search}`);
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = (event) => (SEAT_GONE.includes(event.code) ? leave() : retry());
  after(ANSWER_MS, retry);
}

function drop() {
  document.body.removeAttribute("data-connected");
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function leave() {
  clearTimeout(timer);
  dispatchEvent(new Event("seat:gone"));
  location.reload();
}

function after(delay, work) {
  clearTimeout(timer);
  timer = setTimeout(work, delay);
}

function retry() {
  drop();
  failures += 1;
  changed();
  if (failures > 3) refresh();
  after(Math.min(100 * 2 ** failures, 3000) * (0.75 + Math.random() / 2), connect);
}

function probe() {
  if (socket?.readyState !== WebSocket.OPEN) return connect();
  socket.send("{}");
  after(ANSWER_MS, retry);
}

async function receive(message) {
  after(QUIET_MS, probe);
  messages += 1;
  failures = 0;
  here = message.here ?? here;
  const from = socket;
  if (message.version !== undefined) await take(message);
  // A stand-in that found no region to keep: a new socket starts with the whole screen.
  if (message.html && hasGaps()) return connect();
  if (from === socket) document.body.setAttribute("data-connected", "");
  changed();
}

async function take(update) {
  // The server was upgraded. Waiting taps are on the shelf, so a reload loses none.
  if (update.build && update.build !== build) return location.reload();
  await show(update);
}

const changed = () => dispatchEvent(new Event("connection:changed"));

// Resolves once the screen shows `version`, or once it is plain that it will not soon.
export async function catchUp(version) {
  if (shownVersion() >= version) return;
  if (!isConnected()) return refresh();
  await new Promise((resolve) => {
    const done = new AbortController();
    const finish = () => (done.abort(), resolve());
    addEventListener("screen:updated", () => shownVersion() >= version && finish(), done);
    setTimeout(() => done.signal.aborted || (finish(), probe()), 1500);
  });
}

// Some networks pass pages but no sockets.
async function refresh() {
  const [asked, number] = [messages, ++refreshesAsked];
  try {
    const response = await fetch(location.href, { headers: { "HX-Request": "true" }, cache: "no-store" });
    const update = await response.json();
    // An answer that was overtaken, by the socket or by a later answer, is older than the screen.
    if (messages !== asked || isConnected() || number < refreshShown) return;
    refreshShown = number;
    await take(update);
  } catch {
    // The socket brings the screen when it is back.
  }
}

addEventListener("online", connect);
addEventListener("offline", () => ((failures = Math.max(failures, 1)), retry()));
addEventListener("pageshow", (event) => event.persisted && connect());
addEventListener("pagehide", () => (clearTimeout(timer), drop()));
document.addEventListener("visibilitychange", () => document.hidden || probe());
