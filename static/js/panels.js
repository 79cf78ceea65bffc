// Panels are dialogs. `data-open="id"` opens one and `data-close` closes the one around it.
// `data-opens-once="token"` opens a panel by itself, once for each token on this device.
// `data-dismissible="token"` keeps an element hidden once a `data-dismiss` inside it is tapped.

import { holdFocus } from "./focus.js";
import { onScreen } from "./screen.js";
import { shelf } from "./shelf.js";

const REMEMBERED = 200;
const memory = shelf("dismissed");
const isKnown = (token) => memory.get("tokens")?.includes(token) ?? false;
const remember = (token) =>
  memory.set("tokens", [...(memory.get("tokens") ?? []), token].slice(-REMEMBERED));

let hadSpare = Boolean(history.state?.spare);

function addSpareEntry() {
  if (!history.state?.spare) history.pushState({ spare: true }, "");
  hadSpare = true;
}

export function openPanel(panel) {
  if (!panel || panel.open) return;
  // The browser returns focus to the opener by itself, unless that has gone meanwhile.
  panel.addEventListener("close", holdFocus(), { once: true });
  panel.showModal();
  addSpareEntry();
  panel.dispatchEvent(new Event("panel:opened", { bubbles: true }));
}

addEventListener("click", ({ target }) => {
  if (!target.closest) return;
  // A tap on the backdrop lands on the dialog itself, whose content fills it.
  const isBeside = target.matches("dialog") && !target.querySelector("[data-js-edited]");
  if (isBeside || target.closest("[data-close]")) target.closest("dialog")?.close();
  const opener = target.closest("[data-open]");
  if (opener) openPanel(document.getElementById(opener.dataset.open));
  const dismissed = target.closest("[data-dismiss]")?.closest("[data-dismissible]");
  if (dismissed) {
    const restoreFocus = holdFocus();
    remember(dismissed.dataset.dismissible);
    hideDismissed();
    restoreFocus();
  }
});

function hideDismissed() {
  for (const element of document.querySelectorAll("[data-dismissible], [data-js-dismissed]")) {
    element.toggleAttribute("data-js-dismissed", isKnown(element.dataset.dismissible));
  }
}

onScreen(() => {
  hideDismissed();
  for (const panel of document.querySelectorAll("dialog[data-opens-once]")) {
    if (isKnown(panel.dataset.opensOnce)) continue;
    remember(panel.dataset.opensOnce);
    openPanel(panel);
  }
});

// Back closes the panel rather than leaving the game. One spare history entry serves every panel.
// It is skipped on the way out instead of removed on closing, which could cancel a tapped link.
addEventListener("popstate", () => {
  // A link within the page also fires this, and has an address of its own.
  const leftSpare = hadSpare && !history.state?.spare && !location.hash;
  hadSpare = Boolean(history.state?.spare);
  if (!leftSpare) return;
  const panels = [...document.querySelectorAll("dialog[open]")];
  if (panels.length === 0) return history.back();
  panels.pop().close();
  if (panels.length) addSpareEntry();
});

// A panel that is for typing opens with the caret in its `data-first` field. Not on a touch
// screen, where the keyboard would rise unasked and cover the panel's button.
addEventListener("panel:opened", ({ target: panel }) => {
  if (matchMedia("(pointer: fine)").matches)
    panel.querySelector(":is(input, select, textarea)[data-first]")?.focus();
});
