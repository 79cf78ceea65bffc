// Downloads a build into a cache of its own. Its listing goes in last, and marks it as whole.
// Not translated: the shell shows a notice of its own in place of these errors.

import { unpacked } from "./parts.js";
import { BUILD, cacheOf, NAME, SITE } from "./site.js";

const LISTING = `${SITE}pocket.json`;
const TYPES = {
  css: "text/css",
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  json: "application/json",
  mjs: "text/javascript",
  png: "image/png",
  svg: "image/svg+xml",
  wasm: "application/wasm",
  webmanifest: "application/manifest+json",
};

export const addressOf = ({ sha256 }) => `${SITE}parts/${sha256}.bin`;

export const keptListing = async (build = BUILD) =>
  (await caches.match(LISTING, { cacheName: `${NAME}:${build}` }))?.json();

async function fetched(address) {
  const response = await fetch(address, { cache: "no-store" });
  if (!response.ok) throw new Error(`${address} answered with ${response.status}.`);
  return response;
}

export const newestListing = async () => (await fetched(LISTING)).json();

// Gives the id of the build that the site has now, once all of it is here.
export async function downloadNewest(onProgress = () => {}) {
  const listing = await newestListing();
  const { build, parts } = listing;
  if (await keptListing(build)) return build;
  const cache = await cacheOf(build);
  const total = Object.values(parts).reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  const count = (bytes) => {
    done += bytes;
    onProgress(done / total);
  };
  const statics = `${SITE}static/${build}/`;
  const folders = { runtime: statics, screens: statics, front: SITE };
  await Promise.all(
    Object.entries(parts).map(async ([name, part]) => {
      const bytes = await obtained(part, count);
      await cache.put(addressOf(part), new Response(bytes));
      if (folders[name]) await spread(cache, folders[name], await unpacked(new Response(bytes)));
    }),
  );
  await cache.put(LISTING, new Response(JSON.stringify(listing)));
  return build;
}

// An earlier build, or an earlier try, may have it.
async function obtained(part, count) {
  const response = (await caches.match(addressOf(part))) ?? (await fetched(addressOf(part)));
  const counter = new TransformStream({
    transform(chunk, onward) {
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("") !== part.sha256)
    throw new Error(`${addressOf(part)} arrived damaged.`);
  return bytes;
}

const spread = (cache, folder, files) =>
  Promise.all(
    files.map(([path, bytes]) => {
      const type = TYPES[path.split(".").pop()] ?? "application/octet-stream";
      return cache.put(folder + path, new Response(bytes, { headers: { "Content-Type": type } }));
    }),
  );

// In the order in which their downloads began.
async function keptBuilds() {
  const names = (await caches.keys()).filter((name) => name.startsWith(`${NAME}:`));
  return names.map((name) => name.slice(NAME.length + 1));
}

// A whole build that came after this one, if there is one.
export async function waitingBuild() {
  const last = (await keptBuilds()).at(-1);
  return last !== BUILD && (await keptListing(last)) ? last : null;
}

export async function forgetBuildsBut(...kept) {
  for (const build of await keptBuilds())
    if (!kept.includes(build)) await caches.delete(`${NAME}:${build}`);
}
