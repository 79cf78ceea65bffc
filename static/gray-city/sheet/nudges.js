// Small helps on the sheet: a buzz for a call, what a talent asks, and a rest's three boxes.

import { tell } from "../../js/notices.js";
import { onScreen } from "../../js/screen.js";
import { habit, keepHabit } from "./device.js";

const BOXES_A_REST = 3;
const isCalled = () => document.querySelector("#open-move[data-called]") !== null;
let wasCalled = isCalled();

onScreen(() => {
  const wanted = habit("vibrates", true);
  const setting = document.getElementById("vibrates");
  if (setting) setting.checked = wanted;
  // A browser refuses to vibrate for a page that has never been touched.
  if (wanted && isCalled() && !wasCalled && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([80, 60, 80]);
  wasCalled = isCalled();
});

// What a talent leaves the player to say or pay, which its card may have no room for.
addEventListener("command:done", ({ target, detail: { command, result } }) => {
  if (command.type !== "talent") return;
  if (target.dataset.then) tell(target.dataset.then);
  if (result.heads) tell("Heads. Pick one of the spirits’ prices.");
  if (result.prices) tell(`Tails. ${result.prices.join(". ")}: that is done for you.`);
});

addEventListener("change", ({ target }) => {
  if (target.id === "vibrates") keepHabit("vibrates", target.checked);
  if (!target.closest("#rest-form")) return;
  const spare = BOXES_A_REST - Number(target.value);
  for (const other of target.form.querySelectorAll(":checked")) {
    if (other !== target && Number(other.value) > spare) other.closest("fieldset").querySelector(`[value="${spare}"]`).checked = true;
  }
});
