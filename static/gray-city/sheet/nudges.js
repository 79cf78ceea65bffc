// Small helps on the sheet: a buzz when the MC calls, and no more than three boxes in a rest.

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

addEventListener("change", ({ target }) => {
  if (target.id === "vibrates") keepHabit("vibrates", target.checked);
  if (!target.closest("#rest-form")) return;
  const spare = BOXES_A_REST - Number(target.value);
  for (const other of target.form.querySelectorAll(":checked")) {
    if (other !== target && Number(other.value) > spare) other.closest("fieldset").querySelector(`[value="${spare}"]`).checked = true;
  }
});
