// On the sheet: vibration for a call, what a talent asks, a rest's boxes, and the open tab.

import { tell } from "../../js/notices.js";
import { onScreen } from "../../js/screen.js";
import { msg } from "../../js/words.js";
import { habit, keepHabit } from "./device.js";

const BOXES_A_REST = 3;
// A desktop's Chrome has the function too, but cannot vibrate.
const canVibrate = "vibrate" in navigator && matchMedia("(any-pointer: coarse)").matches;
const isCalled = () => document.querySelector("#open-move[data-called]") !== null;
let wasCalled = isCalled();

onScreen(() => {
  const wanted = habit("vibrates", true);
  const setting = document.getElementById("vibrates");
  if (setting) setting.checked = wanted;
  if (setting) setting.parentElement.hidden = !canVibrate;
  // A browser refuses to vibrate for a page that has never been touched.
  if (wanted && isCalled() && !wasCalled && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.([80, 60, 80]);
  wasCalled = isCalled();
});

// What a talent leaves the player to say or pay, which its card may have no room for.
addEventListener("command:done", ({ target, detail: { command, result } }) => {
  if (command.type !== "talent") return;
  if (target.dataset.then) tell(target.dataset.then);
  if (result.heads) tell(msg("Heads. Pick one of the spirits’ prices."));
  if (result.prices) tell(document.getElementById(`flip-${command.talent}`).dataset.onTails);
});

addEventListener("change", ({ target }) => {
  if (target.id === "vibrates") keepHabit("vibrates", target.checked);
  if (!target.closest("#rest-form")) return;
  const spare = BOXES_A_REST - Number(target.value);
  for (const other of target.form.querySelectorAll(":checked")) {
    if (other !== target && Number(other.value) > spare)
      other.closest("fieldset").querySelector(`[value="${spare}"]`).checked = true;
  }
});

// A rest opens with all that it can erase, injuries first. Waiting taps may have marked more.
addEventListener("panel:opened", ({ target: panel }) => {
  if (panel.id !== "rest") return;
  const injuries = panel.querySelector("#erase-injured");
  let spare = BOXES_A_REST;
  for (const track of [injuries, ...panel.querySelectorAll("fieldset:not(#erase-injured)")]) {
    const choices = [...track.querySelectorAll("label:not([hidden]) > input")];
    const most = choices.findLast((choice) => Number(choice.value) <= spare);
    most.checked = true;
    spare -= Number(most.value);
  }
});

// With many cats, the open one's tab may lie past the edge.
document
  .querySelector(".cat-tabs > [aria-current]")
  ?.scrollIntoView({ inline: "center", block: "nearest" });
