// The second half of a move: putting heads on the options, before anything is sent.

import { tell } from "../../js/notices.js";
import { onScreen } from "../../js/screen.js";
import { shelf } from "../../js/shelf.js";
import { msg, plural } from "../../js/words.js";
import { element } from "./device.js";

const FALL_MS = 700;
const drafts = shelf("heads");
let shownToss = null;

const optionsOf = (form) => [...form.querySelectorAll("[data-option]")];
const total = (placed) => Object.values(placed).reduce((sum, heads) => sum + heads, 0);

function placedOn(form) {
  const draft = drafts.get(form.dataset.cat);
  return draft?.toss === form.dataset.toss ? draft.placed : null;
}

const keep = (form, placed) => drafts.set(form.dataset.cat, { toss: form.dataset.toss, placed });

function showHeads(form) {
  const placed = placedOn(form);
  for (const option of optionsOf(form)) {
    const heads = placed[option.dataset.option] ?? 0;
    option.querySelector("input").value = heads;
    const worth = heads + Number("free" in option.dataset);
    option.toggleAttribute("data-js-placed", heads > 0);
    option.toggleAttribute("data-js-paid", worth > 0);
    const coin =
      worth === 1
        ? element("i", { className: "coin" })
        : element("b", { className: "coin" }, worth ? String(worth) : "+");
    coin.classList.toggle("none", !worth);
    coin.ariaHidden = "true";
    // Translators: For screen readers: a number of coins, before an option’s name.
    const on = msg("{heads} on", { heads: worth });
    const told = element("span", { className: "unseen" }, on, " ");
    option.querySelector(".move-option-slot").replaceChildren(coin, told);
  }
  form.querySelectorAll(".thrown > :not(.tails)").forEach((coin, index) => {
    coin.toggleAttribute("data-js-placed", index < total(placed));
  });
  for (const warning of form.querySelectorAll("[data-if-empty]")) {
    warning.toggleAttribute(
      "data-js-shown",
      warning.dataset.ifEmpty.split(" ").every((option) => !placed[option]),
    );
  }
  const left = form.dataset.heads - total(placed);
  form.querySelector("#heads-left").textContent = left
    ? plural("{count} head not placed", "{count} heads not placed", left)
    : "";
}

// A tap adds a head. On an option that takes one only, a second tap takes it off again.
function tapped(form, option, change) {
  const placed = placedOn(form);
  const name = option.dataset.option;
  const heads = placed[name] ?? 0;
  const room = Number(option.dataset.room);
  const canAdd = heads < room && total(placed) < Number(form.dataset.heads);
  if (change > 0 && heads === room && room > 1)
    return tell(msg("That option takes no more. Tap − to take a head off."));
  if (change > 0 && !canAdd && (!heads || room > 1)) {
    return tell(
      total(placed)
        ? msg("No heads are left. Take one off another option.")
        : msg("This toss has no heads to place."),
    );
  }
  keep(form, { ...placed, [name]: change < 0 ? Math.max(heads - 1, 0) : canAdd ? heads + 1 : 0 });
  showHeads(form);
  if (!option.hasAttribute("data-js-placed")) option.querySelector(".move-option-add").focus();
}

addEventListener("click", ({ target }) => {
  const button = target.closest?.(".move-option > button:not([aria-disabled])");
  if (button)
    tapped(button.form, button.parentElement, button.matches(".move-option-take") ? -1 : +1);
});

// The coins' animation plays once, when this device first shows the toss.
function fall(form) {
  const coins = form.querySelector(".thrown");
  coins.setAttribute("data-js-falling", "");
  setTimeout(() => coins.removeAttribute("data-js-falling"), FALL_MS);
  // Not the count of heads, which the log's line has just announced.
  form.querySelector(".move-option-add").focus({ preventScroll: true });
}

onScreen(() => {
  const panel = document.getElementById("move");
  const form = panel?.querySelector("[data-assign]");
  if (shownToss && !form) panel?.close();
  shownToss = form?.dataset.toss ?? null;
  if (!form) return;
  if (!placedOn(form)) {
    keep(form, {});
    fall(form);
  }
  showHeads(form);
});
