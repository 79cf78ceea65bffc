// Hints for a newcomer. `data-hint="key"` shows until this device has sent a `key` command.
// The sheet's strip shows one at a time, and `data-when` keeps one for when it matters.

import { tell } from "../../js/notices.js";
import { onScreen } from "../../js/screen.js";
import { habit, keepHabit } from "./device.js";

const TAUGHT_ON_THE_SHEET = ["assign", "key", "rest"];

// A device that moved before there were hints needs none.
const areWanted = () => habit("hints", !habit("has-moved", false));
const learned = () => habit("learned", []);
const isNew = (lesson) => areWanted() && !learned().includes(lesson);
const learn = (lesson) => keepHabit("learned", [...learned(), lesson]);

// It keeps its place until the page is left, so that no key moves under a finger.
let hasStrip = TAUGHT_ON_THE_SHEET.some(isNew);

function showHints() {
  const strip = document.getElementById("sheet-hint");
  let isTaken = false;
  for (const hint of document.querySelectorAll("[data-hint]")) {
    const { hint: lesson, when } = hint.dataset;
    let isShown = isNew(lesson) && (!when || document.querySelector(when) !== null);
    if (hint === strip) isShown = hasStrip;
    else if (strip?.contains(hint)) {
      isShown &&= !isTaken;
      isTaken ||= isShown;
    }
    hint.toggleAttribute("data-js-shown", isShown);
  }
  const setting = document.getElementById("shows-hints");
  if (setting) setting.checked = hasStrip;
  const condition = [...document.querySelectorAll('.sheet-conditions [aria-pressed="true"]')].find(
    ({ id }) => hasStrip && isNew(id),
  );
  if (!condition) return;
  learn(condition.id);
  tell(condition.title);
}

function wantHints(areOn) {
  keepHabit("hints", areOn);
  if (areOn) keepHabit("learned", []);
  hasStrip = areOn;
  showHints();
}

addEventListener("command:done", ({ detail: { command } }) => {
  if (!TAUGHT_ON_THE_SHEET.includes(command.type) || !isNew(command.type)) return;
  learn(command.type);
  showHints();
});
addEventListener("click", ({ target }) => {
  if (!target.closest?.("#hide-hints")) return;
  wantHints(false);
  document.getElementById("open-book").focus();
});
addEventListener(
  "change",
  ({ target }) => target.id === "shows-hints" && wantHints(target.checked),
);
onScreen(showHints);
