// The screen as it last stood, which a later start shows before Python is ready.

import { APP, cacheOf, SITE } from "./site.js";

const KEY = `${SITE}last-screen`;

export async function keep(address, page, policy) {
  const headers = { Address: address, Policy: policy };
  // With a full disk the older one stays, and a table's screen catches up.
  await (await cacheOf()).put(KEY, new Response(page, { headers })).catch(() => {});
}

export async function kept() {
  const copy = await (await cacheOf()).match(KEY);
  if (!copy) return { address: APP };
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": copy.headers.get("Policy"),
  };
  const reply = { status: 200, headers, body: await copy.arrayBuffer() };
  return { address: copy.headers.get("Address"), reply };
}

export const forget = async () => (await cacheOf()).delete(KEY);
