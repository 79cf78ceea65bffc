// Narrows the rules to the lines that hold every word typed.

const plain = (text) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .toLowerCase();

function search() {
  const words = plain(document.getElementById("rule-search").value).split(/\s+/).filter(Boolean);
  for (const topic of document.querySelectorAll("[data-topic]")) {
    const title = topic.querySelector("h2").textContent;
    for (const rule of topic.querySelectorAll("p")) {
      const text = plain(`${title} ${rule.textContent}`);
      rule.toggleAttribute("data-js-unmatched", !words.every((word) => text.includes(word)));
    }
    topic.open = words.length > 0;
    topic.toggleAttribute("data-js-unmatched", !topic.querySelector("p:not([data-js-unmatched])"));
  }
  const found = document.querySelector("[data-topic]:not([data-js-unmatched])");
  document.getElementById("no-rule").toggleAttribute("data-js-shown", !found);
}

addEventListener("input", ({ target }) => target.id === "rule-search" && search());
search();
