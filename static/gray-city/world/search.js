// Narrows the rules to the lines that hold every word typed.

import { holdsAll, wordsIn } from "../matching.js";

function search() {
  const words = wordsIn(document.getElementById("rule-search"));
  for (const topic of document.querySelectorAll("[data-topic]")) {
    const title = topic.querySelector("h2").textContent;
    for (const rule of topic.querySelectorAll("p")) {
      const text = `${title} ${rule.textContent}`;
      rule.toggleAttribute("data-js-unmatched", !holdsAll(text, words));
    }
    topic.open = words.length > 0;
    topic.toggleAttribute("data-js-unmatched", !topic.querySelector("p:not([data-js-unmatched])"));
  }
  const found = document.querySelector("[data-topic]:not([data-js-unmatched])");
  document.getElementById("no-rule").toggleAttribute("data-js-shown", !found);
}

addEventListener("input", ({ target }) => target.id === "rule-search" && search());
search();
