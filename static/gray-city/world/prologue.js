// Fills a question's form when it opens, and keeps each list to its number of picks.

const isPicked = (field) => (field.type === "checkbox" ? field.checked : field.value.trim() !== "");
const pickedAt = new WeakMap();
let clock = 0;

// One pick too many unticks the oldest. Typed words are never wiped.
addEventListener("input", ({ target }) => {
  const list = target.closest("[data-choose]");
  if (!list) return;
  pickedAt.set(target, ++clock);
  const picks = [...list.elements].filter(isPicked);
  const ticks = picks.filter((field) => field.type === "checkbox" && field !== target);
  ticks.sort((one, other) => (pickedAt.get(one) ?? 0) - (pickedAt.get(other) ?? 0));
  for (const tick of ticks.slice(0, Math.max(0, picks.length - list.dataset.choose)))
    tick.checked = false;
});

// It listens early, so that reopened.js can put a waiting answer over this one.
addEventListener(
  "panel:opened",
  ({ target: panel }) => {
    const opener = document.querySelector(`[data-open="${panel.id}"][data-answer]`);
    if (!opener) return;
    const [form, answer] = [panel.querySelector("form"), JSON.parse(opener.dataset.answer)];
    // An unsent first answer is kept for when the panel opens again.
    if (answer || form.elements.replace.checked) form.reset();
    if (answer) fill(form, answer);
    const { seat } = form.elements;
    if (!seat) return;
    seat.value = answer?.seat ?? document.getElementById("prologue").dataset.turn;
    seat.disabled = Boolean(answer);
  },
  true,
);

function fill(form, { picks, words }) {
  const named = (name) => [...form.querySelectorAll(`[name="${name}"]`)];
  form.elements.replace.checked = true;
  form.elements.words.value = words;
  for (const [list, chosen] of Object.entries(picks)) {
    const fields = named(`picks.${list}[]`);
    const blanks = fields.filter((field) => field.type !== "checkbox");
    for (const pick of chosen) {
      const tick = fields.find((field) => field.type === "checkbox" && field.value === pick);
      if (tick) tick.checked = true;
      else if (blanks.length) blanks.shift().value = pick;
    }
  }
  const places = JSON.parse(document.getElementById("prologue-places").dataset.places);
  const nameOf = (id) => places.find((place) => place.id === id)?.name ?? "";
  for (const field of named("home")) field.value = nameOf("home");
  named("names[]").forEach((field, at) => {
    field.value = nameOf(`prologue-${at + 1}`);
  });
}
