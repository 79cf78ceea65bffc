// Answers from the copy that a page left (see offline-copy.js), only when the server cannot.

const PROXY_WITHOUT_SERVER = [502, 503, 504];

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET") return;
  if (path.startsWith("/static/")) event.respondWith(asset(request));
  else if (request.mode === "navigate" && path.startsWith("/t/")) event.respondWith(page(request));
});

const copyOf = (request) => caches.match(request, { ignoreVary: true });

const asset = async (request) => (await copyOf(request)) ?? fetch(request);

async function page(request) {
  const response = await fetch(request).catch(() => Response.error());
  const failed = response.type === "error" || PROXY_WITHOUT_SERVER.includes(response.status);
  return (failed && (await copyOf(request))) || response;
}
