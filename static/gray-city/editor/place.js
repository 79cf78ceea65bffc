// After a reload, the same sections are open and the page is scrolled as far.

import { editor, noteFolds, openNotedFolds, form } from "./form.js";

const KEY = "playbook-editor-place";

// The browser would scroll before the sections are open.
history.scrollRestoration = "manual";

function notePlace() {
  if (editor.hidden) return;
  noteFolds();
  const place = { address: location.href, folds: form().elements.folds.value, top: scrollY };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(place));
  } catch {}
}

function notedPlace() {
  const isNewVisit = performance.getEntriesByType("navigation")[0]?.type === "navigate";
  // Any other address starts a new draft each time that it is opened.
  if (isNewVisit && !new URLSearchParams(location.search).has("draft")) return null;
  try {
    const place = JSON.parse(sessionStorage.getItem(KEY));
    return place?.address === location.href ? place : null;
  } catch {
    return null;
  }
}

export function returnToPlace() {
  const place = notedPlace();
  if (place) form().elements.folds.value = place.folds;
  openNotedFolds();
  if (place) scrollTo(0, place.top);
}

addEventListener("pagehide", notePlace);
addEventListener("visibilitychange", () => document.hidden && notePlace());
