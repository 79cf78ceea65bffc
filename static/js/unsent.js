// Typed text that could not be saved is offered back, until its writer discards it.

import { tell } from "./notices.js";
import { waitingTaps } from "./outbox.js";
import { openPanel } from "./panels.js";
import { shelf } from "./shelf.js";
import { msg } from "./words.js";

const kept = shelf("unsent");
const panel = document.getElementById("unsent");
const list = document.getElementById("unsent-words");

function keep(tap, why) {
  // Each refused save of one edit holds all its words, so the newest replaces the others.
  kept.set(tap.edit ?? tap.key, { label: tap.label, words: tap.words, why });
}

function offer() {
  list.replaceChildren(...kept.entries().map(card));
  if (list.children.length) openPanel(panel);
  else panel.close();
}

function card([key, { label, words, why }]) {
  const made = document.getElementById("unsent-card").content.firstElementChild.cloneNode(true);
  const field = made.querySelector("textarea");
  made.querySelector(".caption").textContent = label;
  made.querySelector("[data-reason]").textContent = why;
  field.value = words;
  made.querySelector("[data-copy]").onclick = () => {
    field.select();
    // `navigator.clipboard` does not exist on plain HTTP.
    tell(
      document.execCommand("copy")
        ? msg("Copied.")
        : msg("The words are selected. Copy them from the menu."),
    );
  };
  made.querySelector("[data-discard]").onclick = () => {
    kept.remove(key);
    offer();
  };
  return made;
}

// For a text that has been saved after all.
export const forgetUnsent = (edit) => kept.remove(edit);

addEventListener("tap:refused", ({ detail: { tap, error } }) => {
  if (!tap.words) return;
  const isStillShown = tap.showsWords?.();
  // A text that saves itself may yet be closed, or lost to a reload.
  if (tap.saves || !isStillShown) keep(tap, error.message);
  if (!isStillShown) offer();
});

addEventListener("text:lost", offer);

addEventListener("seat:gone", (event) => {
  dispatchEvent(new Event("text:save"));
  for (const tap of waitingTaps())
    if (tap.words) keep(tap, msg("Your seat at this table is gone."));
  if (!kept.entries().length) return;
  event.preventDefault();
  // The next page cannot offer them.
  panel.addEventListener("close", () => (kept.entries().length ? offer() : location.reload()));
  offer();
});

offer();
