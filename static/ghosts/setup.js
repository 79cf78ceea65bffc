// Ready says how far the setup is from four blue ghosts.

import { onScreen } from "../js/screen.js";
import { msg, msgIn } from "../js/words.js";

const BLUE_GHOSTS = 4;

function count() {
  const ready = document.getElementById("ready");
  if (!ready) return;
  const blue = document.querySelectorAll(".square > :checked").length;
  const reason = msg("Make four ghosts blue. You have {blue}.", { blue });
  const why = { "aria-disabled": "true", "data-why": reason };
  // Translators: How many ghosts are blue so far, on a small button.
  const soFar = msg("{blue} of 4 blue", { blue });
  ready.textContent = blue === BLUE_GHOSTS ? msgIn("ghosts", "Ready") : soFar;
  for (const [name, value] of Object.entries(why)) {
    if (blue === BLUE_GHOSTS) ready.removeAttribute(name);
    else ready.setAttribute(name, value);
  }
}

addEventListener("change", count);
onScreen(count);
