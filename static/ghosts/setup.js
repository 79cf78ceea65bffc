// Ready says how far the setup is from four blue ghosts.

import { onScreen } from "../js/screen.js";

const BLUE_GHOSTS = 4;

function count() {
  const ready = document.getElementById("ready");
  if (!ready) return;
  const blue = document.querySelectorAll(".square > :checked").length;
  const why = { "aria-disabled": "true", "data-why": `Make four ghosts blue. You have ${blue}.` };
  ready.textContent = blue === BLUE_GHOSTS ? "Ready" : `${blue} of 4 blue`;
  for (const [name, value] of Object.entries(why)) {
    if (blue === BLUE_GHOSTS) ready.removeAttribute(name);
    else ready.setAttribute(name, value);
  }
}

addEventListener("change", count);
onScreen(count);
