// The screen as it last stood, which a later start shows before Python is ready.

import { language as readersLanguage } from "./language.js";
import { APP, cacheOf, SITE } from "./site.js";

const KEY = `${SITE}last-screen`;

export async function keep(address, page, policy, language) {
  const headers = { address, policy, language };
  // With a full disk the older one stays, and a table's screen catches up.
  await (await cacheOf()).put(KEY, new Response(page, { headers })).catch(() => {});
}

export async function kept() {
  const copy = await (await cacheOf()).match(KEY);
  if (!copy) return { address: APP };
  const address = copy.headers.get("address");
  // The browser's language may have changed since.
  if (copy.headers.get("language") !== readersLanguage) return { address };
  const headers = {
    "Content-Language": readersLanguage,
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": copy.headers.get("policy"),
  };
  const reply = { status: 200, headers, body: await copy.arrayBuffer() };
  return { address, reply };
}

export const forget = async () => (await cacheOf()).delete(KEY);
