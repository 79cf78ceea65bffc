// Picking dice, counting faces, and the odds calculator.

import { tell } from "../js/notices.js";
import { onScreen } from "../js/screen.js";
import { sendFrom } from "../js/taps.js";
import { msg } from "../js/words.js";

// Which dice are picked is this device's own, and outlives updates.
const picked = new Set();
const dice = (within = document) => [...within.querySelectorAll("[data-die]")];

function showPicked() {
  const shown = dice();
  for (const id of picked) if (!shown.some((die) => die.value === id)) picked.delete(id);
  for (const die of shown) die.checked = picked.has(die.value);
}
onScreen(showPicked);

addEventListener("change", ({ target }) => {
  if (target.matches("[data-die]")) picked[target.checked ? "add" : "delete"](target.value);
});

function dropPicked() {
  picked.clear();
  showPicked();
}
addEventListener("panel:opened", dropPicked);

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-with-dice]");
  if (!button) return;
  event.stopPropagation();
  const ids = dice(button.closest("dialog"))
    .filter((die) => die.checked)
    .map((die) => Number(die.value));
  // At once, or a tap that waits would lend its dice to the next.
  dropPicked();
  const { error } = await sendFrom(button, { ...JSON.parse(button.dataset.command), dice: ids });
  if (!error || picked.size) return;
  for (const id of ids) picked.add(String(id));
  showPicked();
});

addEventListener("click", ({ target }) => {
  const button = target.closest?.("[data-step]");
  if (!button) return;
  const field = button.closest(".stepper").querySelector("input");
  const wanted = Number(field.value) + Number(button.dataset.step);
  field.value = Math.min(Math.max(wanted, Number(field.min)), Number(field.max));
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

const calculator = document.getElementById("calculator");
let asked = 0;

async function ask() {
  if (!calculator.checkValidity()) return;
  const question = ++asked;
  const address = `${calculator.action}?${new URLSearchParams(new FormData(calculator))}`;
  try {
    const response = await fetch(address);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (question !== asked) return;
    if (!response.ok) return showNoAnswer(page.querySelector("main p").textContent);
    document.getElementById("answer").replaceWith(page.getElementById("answer"));
    history.replaceState(history.state, "", address);
  } catch {
    if (question === asked)
      showNoAnswer(msg("The server did not answer. Change a number to ask again."));
  }
}

function showNoAnswer(why) {
  document.getElementById("answer").replaceChildren(why);
  tell(why);
}

calculator?.addEventListener("input", ask);
calculator?.addEventListener("click", (event) => {
  const aim = event.target.closest("[data-aim]");
  if (!aim) return;
  event.preventDefault();
  const needs = new URL(aim.href).searchParams;
  for (const field of calculator.querySelectorAll(".needs input"))
    field.value = needs.get(field.name) ?? 0;
  ask();
});
