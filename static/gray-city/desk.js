// The MC's desk: searching the cards, and filling the two forms that all cards share.

import { fill, renewForm } from "../js/reopened.js";
import { onScreen } from "../js/screen.js";
import { holdsAll, wordsIn } from "../js/matching.js";
import "./picked.js";
import { showPicture } from "./pictures.js";

function search() {
  const field = document.getElementById("card-search");
  if (!field) return;
  const words = wordsIn(field);
  let found = 0;
  for (const text of document.querySelectorAll("[data-searched]")) {
    const isFound = holdsAll(text.textContent, words);
    text.closest("article").toggleAttribute("data-js-unmatched", !isFound);
    if (isFound && words.length) text.closest("[data-used]")?.toggleAttribute("open", true);
    found += isFound;
  }
  document.getElementById("piles").toggleAttribute("data-js-searching", words.length > 0);
  document.getElementById("no-card").toggleAttribute("data-js-shown", words.length > 0 && !found);
}

addEventListener("input", ({ target }) => target.id === "card-search" && search());
onScreen(search);

function offerTies(form) {
  const ticked = new FormData(form).getAll("ties[]");
  const choices = document.getElementById("ties-to-copy").cloneNode(true);
  for (const box of choices.querySelectorAll("input")) box.checked = ticked.includes(box.value);
  form.querySelector("[data-ties]").replaceChildren(...choices.children);
}

// Captured, so that the form is filled before the panel opens. An unsent new card keeps its words.
addEventListener(
  "click",
  ({ target }) => {
    const opener = target.closest?.("[data-open$=-card]");
    if (!opener) return;
    const { open, card, values = "{}" } = opener.dataset;
    const panel = document.getElementById(open);
    const form = card ? renewForm(panel, { card }) : panel.querySelector("form");
    offerTies(form);
    if (card) return fill(form, JSON.parse(values));
    for (const [name, value] of Object.entries(JSON.parse(values)))
      form.elements[name].value = value;
  },
  true,
);

addEventListener("panel:opened", ({ target: panel }) => {
  if (panel.id === "edit-card") showPicture(panel.querySelector("form"));
});
