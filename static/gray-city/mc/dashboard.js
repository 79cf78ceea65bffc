// The dashboard's small comforts: idle times, a list's draw, a new character, a borrowed cat.

import { announce } from "../../js/notices.js";
import { onScreen } from "../../js/screen.js";

const TICK_MS = 20_000;

function showIdleTimes() {
  const began = Date.parse(document.getElementById("mc-cats")?.dataset.eveningBegan) || 0;
  for (const element of document.querySelectorAll("[data-since]")) {
    const since = Math.max(Date.parse(element.dataset.since) || 0, began);
    const span = since ? howLong(Date.now() - since) : "";
    const text = span && `${element.closest(".is-quietest") ? ":" : "quiet"} ${span}`;
    if (element.textContent !== text) element.textContent = text;
  }
}

function howLong(milliseconds) {
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 1) return "";
  const hours = Math.floor(minutes / 60);
  return hours < 1 ? `${minutes} min` : hours < 24 ? `${hours} h` : `${Math.floor(hours / 24)} d`;
}

onScreen(showIdleTimes);
setInterval(showIdleTimes, TICK_MS);

addEventListener("command:done", ({ detail: { command, result } }) => {
  const { code, seat } = document.body.dataset;
  if (command.type === "lend_offline_cat" && command.seat === Number(seat)) location.assign(`/t/${code}/sheet/?cat=${command.cat}`);
  if (command.type === "give_me_one") showDrawn(command.list, result);
  if (command.type === "create_character") {
    document.querySelector(`#character-${result.character} article`)?.scrollIntoView({ block: "nearest" });
  }
});

function showDrawn(list, { group, index, entry }) {
  const entries = document.querySelectorAll(`#list-${list} [data-group]`);
  const panel = document.getElementById(`list-${list}`);
  // A list in parts keeps one draw from each, so that a motive and a move can be read together.
  const cleared = entries[group].matches(".is-short") ? entries[group] : panel;
  for (const old of cleared.querySelectorAll("[data-js-drawn]")) old.removeAttribute("data-js-drawn");
  const drawn = entries[group].children[index];
  drawn.getBoundingClientRect(); // The same entry drawn again then lights up again.
  drawn.setAttribute("data-js-drawn", "");
  drawn.scrollIntoView({ block: "nearest" });
  announce(entry);
}

// The chapter is dated by the table's clock, and not the server's.
addEventListener("submit", ({ target: form }) => {
  if (form.elements.utc_offset) form.elements.utc_offset.value = -new Date().getTimezoneOffset();
}, true);
