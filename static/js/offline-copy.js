// Keeps a copy of the screen as it last stood, which the service worker shows when the server
// cannot be reached. Browsers offer this over HTTPS only.

import { withoutOverlay } from "./overlay.js";
import { betweenUpdates, onScreen } from "./screen.js";

const { build } = document.body.dataset;
const SETTLE_MS = 1000;
const addressNow = () => location.origin + location.pathname + location.search;
// A script may change the query later.
const firstAddress = addressNow();
const quietly = (work) => work.catch(() => {});
let timer;

async function keepCopy() {
  const cache = await caches.open(build);
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  const page = await pageAtRest();
  for (const address of new Set([firstAddress, addressNow()]))
    await cache.put(address, new Response(page, { headers }));
  const assets = new Set(
    performance.getEntriesByType("resource").map(({ name }) => name.split("#")[0]),
  );
  for (const asset of assets) {
    if (asset.includes(`/static/${build}/`) && !(await cache.match(asset))) await cache.add(asset);
  }
  // Other names are the pocket edition's.
  for (const name of await caches.keys())
    if (name !== build && /^\w+$/.test(name)) await caches.delete(name);
}

export const pageAtRest = () => betweenUpdates(atRest);

// The page without its passing state: open panels, notices and waiting taps.
function atRest() {
  const page = withoutOverlay(() => document.documentElement.cloneNode(true));
  for (const element of page.querySelectorAll("*")) {
    for (const name of element.getAttributeNames()) {
      if (/^(data-js-|data-connected$|open$)/.test(name)) element.removeAttribute(name);
    }
  }
  for (const notice of page.querySelectorAll("#status, #waiting-taps, #unsent-words, .voice"))
    notice.replaceChildren();
  page.querySelector("#toast").hidden = true;
  return `<!doctype html>${page.outerHTML}`; // not translated
}

// Not put off by later updates, which at a busy table never stop.
export function whenSettled(work) {
  onScreen(() => {
    timer ??= setTimeout(() => {
      timer = null;
      quietly(work());
    }, SETTLE_MS);
  });
}

// A page in a frame is the pocket edition's, whose shell keeps the copy.
if (navigator.serviceWorker && window.caches && window === top) {
  quietly(navigator.serviceWorker.register("/service-worker.js"));
  whenSettled(keepCopy);
  addEventListener("seat:gone", () => {
    clearTimeout(timer);
    quietly(caches.delete(build));
  });
}
