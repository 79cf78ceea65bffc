// Keeping your colours from someone who can see your screen. Until this runs, they are hidden.

import { shelf } from "../js/shelf.js";

const GLANCE_MS = 3000;
const HOLDING_KEYS = [" ", "Enter"];

const memory = shelf("ghosts");
const isPeek = ({ target }) => Boolean(target.closest?.("#peek"));
const isHiding = () => memory.get("hiding") ?? false;
let glance;

function peek(isHeld) {
  clearTimeout(glance);
  document.body.setAttribute(
    "data-js-colours",
    !isHiding() ? "shown" : isHeld ? "peeking" : "hidden",
  );
}

function hide(isOn) {
  memory.set("hiding", isOn);
  peek(false);
}

addEventListener("pointerdown", (event) => isPeek(event) && peek(true));
addEventListener("contextmenu", (event) => isPeek(event) && event.preventDefault());
// Another finger may play a move while the first one holds.
for (const name of ["pointerup", "pointercancel", "pointerout", "focusout"]) {
  addEventListener(name, (event) => isPeek(event) && peek(false));
}
addEventListener("blur", () => peek(false));

addEventListener("keydown", (event) => {
  if (!isPeek(event) || !isHiding() || !HOLDING_KEYS.includes(event.key)) return;
  event.preventDefault();
  peek(true);
});
addEventListener("keyup", (event) => {
  if (!isPeek(event) || !isHiding() || !HOLDING_KEYS.includes(event.key)) return;
  event.preventDefault();
  peek(false);
});

addEventListener("click", (event) => {
  if (event.target.closest?.("#show-colours")) return hide(false);
  if (!isPeek(event)) return;
  if (!isHiding()) return hide(true);
  // A screen reader or a switch can click, but cannot hold.
  if (event.detail === 0) {
    peek(true);
    glance = setTimeout(peek, GLANCE_MS, false);
  }
});

peek(false);
