// A big moment's card shows once, as it arrives. A whisper is marked until it has been opened.

import { onScreen } from "../js/screen.js";
import { shelf } from "../js/shelf.js";

const { screen, version } = document.body.dataset;
const SHOWN_MS = screen === "display" ? 8000 : 4500;
const memory = shelf("whispers");
let newest = Number(version);

onScreen(() => {
  const card = document.querySelector("[data-moment]");
  if (Number(card?.dataset.moment) > newest) {
    newest = Number(card.dataset.moment);
    card.toggleAttribute("data-js-shown", true);
    setTimeout(() => card.removeAttribute("data-js-shown"), SHOWN_MS);
  }
  const mark = document.getElementById("unread");
  const whisper = Number(mark?.dataset.whisper);
  if (mark && screen === "whispers") memory.set("read", whisper);
  mark?.toggleAttribute("data-js-shown", whisper > (memory.get("read") ?? 0));
});
