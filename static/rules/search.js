// htmx asks the server for answers. When none come, the page narrows its own topics instead.

import { holdsAll, wordsIn } from "../js/matching.js";

const byId = (id) => document.getElementById(id);
const field = () => byId("rules-question");
const topics = () => [...document.querySelectorAll("#rules-topics details")];
let newest;

// Keeps the rules that hold the most of the words. With no words, it brings all of them back.
function narrow(words) {
  const page = byId("rules-topics");
  if (!words.length && !page.hasAttribute("data-js-narrowed")) return;
  const lines = [...page.querySelectorAll(".rules-line")];
  const counts = lines.map((line) => {
    const topic = line.closest("details");
    const heading = `${topic.querySelector("h3").textContent} ${topic.dataset.words}`;
    const text = `${heading} ${line.textContent} ${line.dataset.words ?? ""}`;
    return words.filter((word) => holdsAll(text, [word])).length;
  });
  const least = words.length ? Math.max(1, ...counts) : 0;
  for (const [place, line] of lines.entries())
    line.toggleAttribute("data-js-unmatched", counts[place] < least);
  for (const topic of topics()) {
    const isFound = Boolean(topic.querySelector(".rules-line:not([data-js-unmatched])"));
    topic.toggleAttribute("data-js-unmatched", !isFound);
    topic.open = isFound && words.length > 0;
  }
  page.toggleAttribute("data-js-narrowed", words.length > 0);
}

function searchHere() {
  const stopWords = field().dataset.stopWords.split(" ");
  const words = wordsIn(field()).map((word) => word.replace(/^\p{P}+|\p{P}+$/gu, ""));
  byId("rules-found").replaceChildren();
  narrow(words.filter((word) => word && !stopWords.includes(word)));
}

function openTopic() {
  const topic = topics().find(({ id }) => `#${id}` === location.hash);
  if (!topic) return;
  field().value = "";
  searchHere();
  topic.open = true;
  topic.scrollIntoView();
}

addEventListener("htmx:before:request", ({ target, detail: { ctx } }) => {
  if (target !== field()) return;
  newest = ctx;
  // Or htmx would log an error for each request that is lost, or dropped for a newer one.
  ctx.fetch = (...request) => fetch(...request).catch(() => Response.error());
});
// An error page is no answer.
addEventListener("htmx:after:request", (event) => {
  if (event.target === field() && event.detail.ctx.response.status !== 200) event.preventDefault();
});
addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (ctx !== newest) return;
  if (ctx.status === "swapped") narrow([]);
  else searchHere();
  byId("rules-voice").textContent = byId("rules-found").querySelector("h2, p")?.textContent ?? "";
});

// Leaving the page would need the network. Enter only puts the keyboard away.
addEventListener("submit", (event) => {
  if (event.target !== field().form) return;
  event.preventDefault();
  field().dispatchEvent(new Event("ask"));
  if (matchMedia("(pointer: coarse)").matches) field().blur();
});

addEventListener("hashchange", openTopic);
// An offline copy of the page may hold answers without their question.
if (!field().value) searchHere();
openTopic();
