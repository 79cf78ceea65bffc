// Brings the live part of the page up to date without disturbing whoever is using it.
//
// An attribute that starts with `data-js-` belongs to scripts and outlives updates, as do the
// children of an element marked `data-local`. Every update ends with a `screen:updated` event.

import { holdFocus } from "./focus.js";

const live = document.getElementById("live");
const LONGEST_HOLD = 1500;

let shown = Number(document.body.dataset.version);
// The newest update that was taken. It may still be waiting for a finger to lift.
let newest = { version: shown, stamp: document.body.dataset.stamp };
let updates = Promise.resolve();
let fingerLifted = null;
let freshStarts = 0;
const keepers = [];

export const shownVersion = () => shown;
export const newestStamp = () => newest.stamp;
// Whoever asks for an update notes this, and hands it to `show` with the answer.
export const askingNow = () => ({ stamp: newest.stamp, freshStarts });

// `keeper(old, fresh)` returns true to leave an element exactly as it is.
export const keepWhen = (keeper) => keepers.push(keeper);

// Runs now and after every update.
export function onScreen(work) {
  work();
  addEventListener("screen:updated", work);
}

// Updates come by the socket and with answers, in any order, so one that does not fit is dropped.
// If the stamp at which it was asked for still stands, a lower version is not a late update: a
// backup was restored.
export function show(update, askedAt) {
  const { version, stamp, since } = update;
  // One from before a fresh start may be for the page's earlier address.
  if (stamp === newest.stamp || askedAt.freshStarts !== freshStarts) return updates;
  const fits = since
    ? since === newest.stamp
    : version > newest.version || askedAt.stamp === newest.stamp;
  if (!fits) return updates;
  newest = { version, stamp };
  updates = updates.then(() => morph(update)).catch(reportError);
  return updates;
}

// During an update, the page's content is ahead of its version and stamp.
export function betweenUpdates(work) {
  const result = updates.then(work);
  updates = result.catch(() => {});
  return result;
}

// What is in sight is drawn first. The regions of closed panels follow a frame later.
async function morph({ version, stamp, html = "" }) {
  if (html) await fingerLifted;
  const parts = html.split(/(?=<hx-partial )/);
  const unseen = document.hidden ? [] : parts.filter(isInClosedPanel);
  await swap(parts.filter((part) => !unseen.includes(part)).join(""), () => (shown = version));
  if (unseen.length) await nextFrame().then(() => swap(unseen.join("")));
  Object.assign(document.body.dataset, { version, stamp });
  if (!html.includes("data-keep") || !live.querySelector("[data-keep]")) return;
  // A stand-in found no region to keep.
  askForWholeScreen();
}

export function askForWholeScreen() {
  newest = { version: shown, stamp: "" };
  freshStarts += 1;
  dispatchEvent(new Event("screen:lost"));
}

const isInClosedPanel = (part) =>
  document
    .getElementById(part.match(/^<hx-partial id="(.*?)"/)?.[1])
    ?.closest("dialog:not([open])");

// A page that is hidden meanwhile draws no frame.
const nextFrame = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });

async function swap(html, afterwards) {
  const restoreFocus = holdFocus();
  dispatchEvent(new Event("screen:updating"));
  if (html)
    await htmx.swap({ text: html, target: live, sourceElement: live, swap: "innerMorph settle:0" });
  afterwards?.();
  dispatchEvent(new Event("screen:updated"));
  restoreFocus();
}

htmx.registerExtension("companion", {
  htmx_before_morph_node: (_, { oldNode, newNode }) =>
    !newNode.hasAttribute("data-keep") && !keepers.some((keeper) => keeper(oldNode, newNode)),
  htmx_before_morph_attr(element, { attrName, newValue }) {
    // A checkbox that was clicked no longer follows its attribute, so set it directly.
    if (attrName === "checked") element.checked = newValue !== null;
    return attrName !== "open" && !(attrName === "value" && isBeingTyped(element));
  },
});

const isBeingTyped = (element) =>
  element === document.activeElement &&
  element.matches("input") &&
  element.value !== element.defaultValue;

// A button must not move or change between a finger coming down and its click.
addEventListener(
  "pointerdown",
  () => {
    fingerLifted = new Promise((resolve) => {
      const done = new AbortController();
      const release = (delay) => () => {
        setTimeout(() => {
          done.abort();
          resolve();
        }, delay);
      };
      const options = { capture: true, signal: done.signal };
      addEventListener("click", release(0), options);
      addEventListener("pointercancel", release(0), options);
      addEventListener("pointerup", release(120), options);
      release(LONGEST_HOLD)();
    });
  },
  true,
);
