// Says when the server is out of reach, and lists the taps that are waiting for it.

import { isOffline } from "./connection.js";
import { tell } from "./notices.js";
import { isStuck, unshownTaps, waitingTaps } from "./outbox.js";
import { repaint } from "./overlay.js";
import { msg, plural } from "./words.js";

// A tap that is answered sooner than this shows no notice.
const SLOW_MS = 1200;

const slowWork = new Set();
const since = new WeakMap();
let timer;

// Does `work` once the waiting taps turn out to be slow. Returns a function that cancels it.
export function whenSlow(work) {
  slowWork.add(work);
  queueMicrotask(review);
  return () => slowWork.delete(work);
}

function element(tag, text, properties = {}) {
  return Object.assign(document.createElement(tag), { textContent: text, ...properties });
}

// A run of the same tap is named once, with its number.
function names(taps) {
  const runs = [];
  for (const { label = msg("A tap") } of taps) {
    if (runs.at(-1)?.label === label) runs.at(-1).times += 1;
    else runs.push({ label, times: 1 });
  }
  return runs.map(({ label, times }) => (times > 1 ? `${label} ×${times}` : label));
}

function headline(isDown, taps) {
  const waiting = plural("{count} tap waiting", "{count} taps waiting", taps);
  if (!isDown) return taps ? waiting : "";
  return taps ? msg("Offline · {waiting}", { waiting }) : msg("Offline. Reconnecting");
}

function showStatus(isDown, taps) {
  const status = document.getElementById("status");
  const [text, list] = [headline(isDown, taps.length), names(taps)];
  // Newest first, since the line may have no room for all.
  const line = [...list].reverse().join(", ");
  document.body.toggleAttribute("data-js-status", Boolean(text));
  if (status.textContent === (line ? `${text} ${line}` : text)) return;
  const button = element("button", "", { type: "button" });
  button.dataset.open = "waiting";
  button.append(
    element("b", text),
    ...(line ? [" ", element("small", line, { className: "clipped" })] : []),
  );
  status.replaceChildren(...(text ? [button] : []));
  document
    .getElementById("waiting-taps")
    .replaceChildren(...list.map((name) => element("li", name, { dir: "auto" })));
}

function review() {
  clearTimeout(timer);
  const taps = waitingTaps();
  for (const tap of taps) if (!since.has(tap)) since.set(tap, performance.now());
  const isDown = isOffline() || isStuck();
  const untilSlow = taps.length ? since.get(taps[0]) + SLOW_MS - performance.now() : Infinity;
  const isSlow = isDown || untilSlow <= 0;
  if (!isSlow && taps.length) timer = setTimeout(review, untilSlow);
  const unshown = unshownTaps();
  showStatus(isDown, isSlow ? taps.filter((tap) => unshown.includes(tap)) : []);
  if (!isSlow) return;
  for (const work of slowWork) work();
  slowWork.clear();
  const fresh = taps.filter((tap) => !tap.hasWaited);
  for (const tap of fresh) tap.hasWaited = true;
  if (fresh.length) repaint();
  // An open panel covers the status line.
  const covered = isDown && fresh.findLast((tap) => !tap.isQuiet && !tap.changes?.length);
  if (covered && document.querySelector("dialog[open]"))
    tell(msg("Offline. “{action}” is waiting.", { action: covered.label }));
}

for (const type of ["connection:changed", "outbox:changed", "screen:updated"])
  addEventListener(type, review);
