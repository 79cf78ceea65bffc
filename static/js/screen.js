// Brings the live part of the page up to date without disturbing whoever is using it.
//
// An attribute that starts with `data-js-` belongs to scripts and outlives updates, as do the
// children of an element marked `data-local`. Every update ends with a `screen:updated` event.

import { holdFocus } from "./focus.js";

const live = document.getElementById("live");
const LONGEST_HOLD = 1500;

let shown = Number(document.body.dataset.version);
let updates = Promise.resolve();
let fingerLifted = null;
const keepers = [];

export const shownVersion = () => shown;

// `keeper(old, fresh)` returns true to leave an element exactly as it is.
export const keepWhen = (keeper) => keepers.push(keeper);

// Runs now and after every update.
export function onScreen(work) {
  work();
  addEventListener("screen:updated", work);
}

export function show({ version, html }) {
  updates = updates.then(async () => {
    if (html) await fingerLifted;
    const restoreFocus = holdFocus();
    if (html) await htmx.swap({ text: html, target: live, sourceElement: live, swap: "innerMorph settle:0" });
    document.body.dataset.version = shown = version;
    dispatchEvent(new Event("screen:updated"));
    restoreFocus();
  }).catch(reportError);
  return updates;
}

export const hasGaps = () => live.querySelector("[data-keep]") !== null;

htmx.registerExtension("companion", {
  htmx_before_morph_node: (_, { oldNode, newNode }) =>
    !newNode.hasAttribute("data-keep") && !keepers.some((keeper) => keeper(oldNode, newNode)),
  htmx_before_morph_attr: (element, { attrName }) =>
    attrName !== "open" && !(attrName === "value" && isBeingTyped(element)),
});

const isBeingTyped = (element) =>
  element === document.activeElement && element.matches("input") && element.value !== element.defaultValue;

// A button must not move or change between a finger coming down and its click.
addEventListener("pointerdown", () => {
  fingerLifted = new Promise((resolve) => {
    const done = new AbortController();
    const release = (delay) => () => {
      setTimeout(() => (done.abort(), resolve()), delay);
    };
    const options = { capture: true, signal: done.signal };
    addEventListener("click", release(0), options);
    addEventListener("pointercancel", release(0), options);
    addEventListener("pointerup", release(120), options);
    release(LONGEST_HOLD)();
  });
}, true);
