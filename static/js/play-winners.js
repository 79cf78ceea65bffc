// The form for a play lights the crowns of those who would win if it were saved now.
// It ticks none, since a ticked crown wins whatever the scores say.

import { plural } from "./words.js";

const form = document.querySelector(".play-form");
const line = document.getElementById("winners");
const field = (row, name) => row.querySelector(`[name=${name}]`);

// Null if it is empty, and NaN if only the server can tell.
function scoreIn(row) {
  const text = field(row, "score").value.replace(/\s/g, "").replace("½", ".5");
  if (!text) return null;
  return /,\d{3}$/.test(text) ? Number.NaN : Number(text.replace(/[−–—]/, "-").replace(",", "."));
}

function winnersOf(rows) {
  const ticked = rows.filter((row) => field(row, "won").checked);
  if (ticked.length) return ticked;
  const scored = rows.filter((row) => scoreIn(row) !== null);
  const best = Math[form.elements.wins.value === "low" ? "min" : "max"](...scored.map(scoreIn));
  return scored.filter((row) => scoreIn(row) === best);
}

function update() {
  const rows = [...document.getElementById("players").children];
  const winners = winnersOf(rows);
  for (const row of rows) row.toggleAttribute("data-js-wins", winners.includes(row));
  const names = winners.map((row) => field(row, "name").value.trim() || field(row, "role").value);
  const list = new Intl.ListFormat(document.documentElement.lang || undefined);
  const listed = list.format(names.filter(Boolean).map((name) => `\u2068${name}\u2069`));
  const text = listed && plural("{names} wins.", "{names} win.", winners.length, { names: listed });
  if (line.textContent !== text) line.textContent = text;
}

for (const type of ["input", "click", "pageshow"]) addEventListener(type, update);
update();
