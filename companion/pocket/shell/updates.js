// Fetching a newer build, and going over to it when the user asks.

import { downloadNewest, forgetBuildsBut, newestListing, waitingBuild } from "./builds.js";
import { BUILD, NAME, SITE } from "./site.js";

// Not in the address, where any link could put it.
const NOTE = `${NAME}:update`;

function takeNote() {
  try {
    const found = sessionStorage.getItem(NOTE);
    sessionStorage.removeItem(NOTE);
    return found;
  } catch {
    // Storage is blocked, which the shell will say.
    return null;
  }
}

const note = takeNote();
export const wasAskedFor = note === "asked";
export const hasFailed = note === "failed";

export function goTo(build, news = note) {
  if (news) sessionStorage.setItem(NOTE, news);
  location.replace(build ? `${SITE}?build=${build}` : SITE);
}

let looking = null;

// With no network, or a download that breaks off, this build simply stays.
export function lookForUpdate() {
  looking ??= downloadNewest()
    .then((newest) => forgetBuildsBut(BUILD, newest))
    .catch(() => {})
    .finally(() => {
      looking = null;
    });
  return looking;
}

export const update = async () => goTo(await waitingBuild(), "asked");

// For a build that will not start. It is forgotten only once the site is known to answer.
export async function downloadAgain() {
  const { build } = await newestListing();
  await forgetBuildsBut();
  goTo(build, "asked");
}
