// Getting this tab its service worker, and the lock that lets it alone run Python.

import { NAME, SITE } from "./site.js";

export async function startServiceWorker() {
  const workers = navigator.serviceWorker;
  const script = `${SITE}service-worker.js`;
  // A server on this host may have one of its own.
  const isOurs = () => workers.controller?.scriptURL === script;
  if (isOurs()) return;
  const { active } = await workers.register(script);
  // A forced reload passes the service worker by.
  if (active?.state === "activated" && !isOurs()) location.reload();
  while (!isOurs())
    await new Promise((go) => workers.addEventListener("controllerchange", go, { once: true }));
}

// The newest tab takes it, since an older one may be asleep, and could not hand it over.
export const takeTheLock = (onLoss) =>
  new Promise((taken) =>
    navigator.locks.request(NAME, { steal: true }, () => new Promise(() => taken())).catch(onLoss),
  );

// Its lock may have gone to another tab meanwhile.
addEventListener("pageshow", (event) => event.persisted && location.reload());
