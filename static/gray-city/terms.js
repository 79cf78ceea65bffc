// A tapped term opens the glossary with that term alone. `data-open="terms"` opens all of it.

import { openPanel } from "../js/panels.js";

addEventListener(
  "click",
  (event) => {
    const asker = event.target.closest?.('a[href^="#term-"], [data-open="terms"]');
    if (!asker) return;
    event.preventDefault();
    const panel = document.getElementById("terms");
    const term = asker.hash && document.getElementById(asker.hash.slice(1));
    for (const each of panel.querySelectorAll("section"))
      each.toggleAttribute("data-js-asked", each === term);
    openPanel(panel);
    if (term) term.focus();
  },
  true,
);
