// Starts a live page.

import "./autosave.js";
import "./offline-copy.js";
import "./panels.js";
import "./taps.js";
import "./wake-lock.js";
import { connect, isConnected, isOffline, seatsHere } from "./connection.js";
import { announce, showStatus } from "./notices.js";
import { flush, isStuck, waitingOrders } from "./outbox.js";
import { onScreen } from "./screen.js";

function showPresence() {
  for (const element of document.querySelectorAll("[data-presence]")) {
    const isHere = seatsHere().includes(Number(element.dataset.presence));
    element.setAttribute("data-js-presence", !isConnected() ? "unknown" : isHere ? "here" : "offline");
  }
}

function showLine() {
  showStatus({ offline: isOffline() || isStuck(), waiting: waitingOrders().length });
}

let announced = Number(document.getElementById("latest").dataset.entry);
function announceLatest() {
  const latest = document.getElementById("latest");
  const entry = Number(latest.dataset.entry);
  if (entry > announced) announce(latest.textContent.trim());
  announced = entry;
}

function showTimes() {
  for (const time of document.querySelectorAll("time[data-local]")) {
    const when = new Date(time.dateTime);
    const today = when.toDateString() === new Date().toDateString();
    const text = when.toLocaleString([], today ? { timeStyle: "short" } : { month: "short", day: "numeric" });
    if (time.textContent !== text) time.textContent = text;
  }
}

onScreen(() => (showPresence(), announceLatest(), showTimes()));
addEventListener("htmx:after:swap", showTimes);
addEventListener("connection:changed", () => (showPresence(), showLine()));
addEventListener("outbox:changed", showLine);
connect();
flush();
