// One key presses the dashboard's button with that `data-key`. They can be turned off, since
// speech input and some screen readers type single letters too.

import { onScreen } from "../../js/screen.js";
import { shelf } from "../../js/shelf.js";
import { msg } from "../../js/words.js";

const settings = shelf("shortcuts");
const areOn = () => !settings.get("off");
const TYPED_IN = "textarea, select, input:not([type=checkbox], [type=radio])";

// A Latin letter counts as what it types. Any other letter counts by its place on the keyboard, as
// does Hebrew's apostrophe, at W. So does the top row, which on AZERTY types digits only with Shift.
function keyOf({ key, code, shiftKey }) {
  const isOtherScript = /^[^\p{ASCII}]|^'$/u.test(key);
  if (isOtherScript && /^Key[A-Z]$/.test(code)) return code.at(-1).toLowerCase();
  if (!shiftKey && /^Digit\d$/.test(code)) return code.at(-1);
  return key.toLowerCase();
}

function targetOf(key) {
  const panel = document.querySelector("dialog[open]");
  const keyed = `[data-key="${CSS.escape(key)}"]`;
  if (panel) return panel.querySelector(keyed);
  if (/^[1-9]$/.test(key)) return document.querySelectorAll(".cat-row-call")[key - 1];
  if (key === "n") return document.getElementById("mc-notes");
  if (key === "u") return document.getElementById("undo");
  return document.querySelector(`${keyed}:not(dialog *)`);
}

addEventListener("keydown", (event) => {
  if (!document.getElementById("dashboard") || !areOn() || !event.key) return;
  if (event.key === "Escape" && event.target.id === "mc-notes") return event.target.blur();
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target.matches?.(TYPED_IN)) return;
  const target = targetOf(keyOf(event));
  if (!target) return;
  event.preventDefault();
  if (target.matches("textarea")) return target.focus();
  target.click();
  // A panel that a key opened gets the focus, for the next key.
  document.querySelector("dialog[open] [data-first]")?.focus();
});

function showSwitch() {
  const button = document.getElementById("shortcuts-switch");
  const text = areOn() ? msg("Turn shortcuts off") : msg("Turn shortcuts on");
  if (button && button.textContent !== text) button.textContent = text;
}

onScreen(showSwitch);
addEventListener("click", ({ target }) => {
  if (target.id !== "shortcuts-switch") return;
  settings.set("off", areOn());
  showSwitch();
});
