// The shell's side of the worker. Requests wait in the worker's queue until Python is ready.

import { STATIC } from "./site.js";

const waiting = new Map();
let worker = null;
let lastId = 0;

// Its events are "ready", "moved", and "stopped" with a state and a fault.
export const news = new EventTarget();
const tell = ({ news: type, ...detail }) => news.dispatchEvent(new CustomEvent(type, { detail }));

export function wake() {
  if (worker) return;
  worker = new Worker(`${STATIC}pocket/worker.js`, { type: "module" });
  worker.onerror = ({ message = "" }) => tell({ news: "stopped", state: "failed", fault: message });
  worker.onmessage = ({ data }) => {
    if (data.news) return tell(data);
    waiting.get(data.id)(data.reply);
    waiting.delete(data.id);
  };
}

export function stop() {
  worker?.terminate();
  // So that nothing wakes it again.
  worker = { postMessage() {}, terminate() {} };
}

export function ask(request) {
  wake();
  const headers = {
    ...request.headers,
    // A service worker is not shown this one, and sees no cookie.
    "accept-language": navigator.languages.join(","),
    "companion-time-zone": Intl.DateTimeFormat().resolvedOptions().timeZone,
  };
  lastId += 1;
  worker.postMessage({ id: lastId, request: { ...request, headers } });
  return new Promise((resolve) => waiting.set(lastId, resolve));
}
