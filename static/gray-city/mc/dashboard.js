// On the dashboard: idle times, the entry drawn from a list, a new character, a borrowed cat.

import { announce } from "../../js/notices.js";
import { openPanel } from "../../js/panels.js";
import { onScreen } from "../../js/screen.js";
import { msg } from "../../js/words.js";
import { isAwaited } from "../awaited.js";

const TICK_MS = 20_000;

function showIdleTimes() {
  const began = Date.parse(document.getElementById("mc-cats")?.dataset.eveningBegan) || 0;
  for (const element of document.querySelectorAll("[data-since]")) {
    const since = Math.max(Date.parse(element.dataset.since) || 0, began);
    const time = since ? howLong(Date.now() - since) : "";
    const text = idleText(time, element.closest(".is-quietest"));
    if (element.textContent !== text) element.textContent = text;
  }
}

function idleText(time, isQuietest) {
  // Translators: How long since a cat last acted, such as “5 min”. Keep it short.
  if (!isQuietest) return time && msg("quiet {time}", { time });
  // Translators: Marks the cat that has not acted for the longest time. Keep it short.
  if (!time) return msg("quiet longest");
  return msg("quiet longest: {time}", { time });
}

function howLong(milliseconds) {
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 1) return "";
  const hours = Math.floor(minutes / 60);
  if (hours < 1) return msg("{minutes} min", { minutes });
  if (hours < 24) return msg("{hours} h", { hours });
  return msg("{days} d", { days: Math.floor(hours / 24) });
}

onScreen(showIdleTimes);
setInterval(showIdleTimes, TICK_MS);

addEventListener("command:done", ({ detail: { command, result } }) => {
  if (command.type === "give_me_one") showDrawn(command.list, result);
  if (!isAwaited(command)) return;
  const { url, seat } = document.body.dataset;
  if (command.type === "lend_offline_cat" && command.seat === Number(seat))
    location.assign(`${url}sheet/?cat=${command.cat}`);
  if (command.type === "create_character") {
    document
      .querySelector(`#character-${result.character} article`)
      ?.scrollIntoView({ block: "nearest" });
  }
});

function showDrawn(list, { group, index }) {
  const entries = document.querySelectorAll(`#list-${list} [data-group]`);
  const panel = document.getElementById(`list-${list}`);
  // A list in parts keeps one draw from each, so that a motive and a move can be read together.
  const cleared = entries[group].matches(".is-short") ? entries[group] : panel;
  for (const old of cleared.querySelectorAll("[data-js-drawn]"))
    old.removeAttribute("data-js-drawn");
  const drawn = entries[group].children[index];
  drawn.getBoundingClientRect(); // The same entry drawn again then lights up again.
  drawn.setAttribute("data-js-drawn", "");
  drawn.scrollIntoView({ block: "nearest" });
  announce(drawn.textContent);
}

// The lists arrive just after the page. One that was asked for before then opens on arrival.
let askedFor = null;
addEventListener("click", ({ target }) => {
  const id = target.closest?.("[data-open^=list-]")?.dataset.open;
  askedFor = id && !document.getElementById(id) ? id : null;
});
addEventListener("htmx:after:settle", () => {
  const panel = askedFor && document.getElementById(askedFor);
  if (!panel) return;
  askedFor = null;
  openPanel(panel);
});
