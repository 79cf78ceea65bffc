// Shows the steps for the chosen options, and keeps the ticks on this device.

import { shelf } from "../js/shelf.js";

const { game, code } = document.body.dataset;
const memory = shelf(`checklist-${game}`);
const form = document.getElementById("rules-checklist");
const options = [...form.querySelectorAll(".rules-options input")];
const ticks = [...form.querySelectorAll(".rules-steps input")];

const keyOf = ({ name, value }) => `${name}=${value}`;
const checkedOf = (inputs) => inputs.filter((input) => input.checked).map(keyOf);

function restore(inputs, checked) {
  if (checked) for (const input of inputs) input.checked = checked.includes(keyOf(input));
}

function showSteps() {
  const chosen = new FormData(form);
  for (const step of form.querySelectorAll("[data-when]")) {
    const needs = Object.entries(JSON.parse(step.dataset.when));
    step.hidden = !needs.every(([name, values]) => values.includes(chosen.get(name) ?? "no"));
  }
}

function save() {
  memory.set("ticks", checkedOf(ticks));
  // A table's page always opens on the table's own settings.
  if (!code) memory.set("options", checkedOf(options));
  showSteps();
}

form.addEventListener("change", save);
document.getElementById("rules-clear").addEventListener("click", () => {
  restore(ticks, []);
  save();
});

restore(options, memory.get("options"));
restore(ticks, memory.get("ticks"));
showSteps();
