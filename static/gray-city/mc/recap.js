// The recap comes from the log, which a live screen may not read, so it is fetched when it shows.

import { openPanel } from "../../js/panels.js";
import { onScreen } from "../../js/screen.js";
import { shelf } from "../../js/shelf.js";
import { msg } from "../../js/words.js";

async function fill(slot) {
  const { recap, asOf } = slot.dataset;
  if (slot.closest("dialog:not([open])")) {
    slot.removeAttribute("data-js-shows");
    return slot.replaceChildren();
  }
  if (slot.getAttribute("data-js-shows") === asOf) return;
  slot.setAttribute("data-js-shows", asOf);
  const response = await fetch(recap).catch(() => null);
  const html = response?.ok && (await response.text().catch(() => null));
  if (slot.getAttribute("data-js-shows") !== asOf) return;
  if (html) {
    slot.innerHTML = html;
  } else {
    slot.removeAttribute("data-js-shows");
    slot.textContent = msg("The recap will appear once the connection is back.");
  }
}

const fillAll = () => document.querySelectorAll("[data-recap]").forEach(fill);
onScreen(fillAll);
addEventListener("panel:opened", fillAll);
addEventListener("close", fillAll, true);

// Only on arriving: someone who is already making a cat when play begins is not interrupted.
const memory = shelf("recap");
if (!memory.get("arrived")) openPanel(document.querySelector("[data-catch-up]"));
memory.set("arrived", true);
