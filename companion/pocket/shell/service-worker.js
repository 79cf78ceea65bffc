// Answers from the downloaded build, and passes the app's requests to the shell that runs Python.
//
// A browser replaces this file when it likes, so it must keep working with every earlier shell.

const SITE = registration.scope;
const NAME = `pocket:${new URL(SITE).pathname}`;

addEventListener("install", (event) => {
  skipWaiting();
  // Where the browser can, it then serves a page's sixty files without asking this script.
  const condition = { urlPattern: `${SITE}static/*` };
  event.addRoutes?.({ condition, source: "cache" }).catch(() => {});
});
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(SITE)) return;
  const path = request.url.slice(SITE.length);
  if (path.startsWith("app/")) event.respondWith(fromApp(request, path));
  else if (path.startsWith("static/")) event.respondWith(asset(request));
  else if (/^(index\.html)?([?#]|$)/.test(path)) event.respondWith(shellPage(request));
  else if (path.startsWith("icon") || path === "app.webmanifest")
    event.respondWith(fetch(request).catch(() => asset(request)));
});

const asset = async (request) => (await caches.match(request.url.split("#")[0])) ?? fetch(request);

// The build that last stored the data is the one to start, unless the user asked for an update.
async function shellPage(request) {
  const build = new URL(request.url).searchParams.get("build") ?? (await storedBuild());
  const page = `${SITE}index.html`;
  const own = await caches.match(page, { cacheName: `${NAME}:${build}` }).catch(() => {});
  return own ?? fetch(request).catch(async () => (await caches.match(page)) ?? Response.error());
}

// See storage.js.
const storedBuild = () =>
  new Promise((resolve) => {
    // The shell checks this choice, so a database that hangs need not hold it up.
    setTimeout(resolve, 3000);
    const opening = indexedDB.open(NAME);
    opening.onupgradeneeded = () => opening.transaction.abort();
    opening.onerror = () => resolve();
    opening.onsuccess = () => {
      const reading = opening.result.transaction("records").objectStore("records").get("head");
      reading.onsuccess = reading.onerror = () => resolve(reading.result?.build);
      opening.result.close();
    };
  });

async function fromApp(request, path) {
  // Outside the shell's frame, as from "Open in new tab", nothing would run Python.
  if (request.destination === "document")
    return Response.redirect(`${SITE}?at=${encodeURIComponent(path)}`, 303);
  const { status, headers, body } = await askTheShell({
    method: request.method,
    url: request.url.split("#")[0],
    headers: Object.fromEntries(request.headers),
    body: await request.arrayBuffer(),
    isNavigation: request.mode === "navigate",
  });
  if (headers.Location) return Response.redirect(new URL(headers.Location, request.url), status);
  return new Response([204, 304].includes(status) ? null : body, { status, headers });
}

// Every tab is asked, and the one that holds the lock answers.
async function askTheShell(request) {
  const windows = await clients.matchAll();
  const shells = windows.filter(({ frameType }) => frameType === "top-level");
  return Promise.any(
    shells.map(
      (shell) =>
        new Promise((resolve) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = ({ data }) => {
            port1.close();
            resolve(data);
          };
          shell.postMessage(request, [port2]);
        }),
    ),
  );
}
