// Starts a live page.

import "./autosave.js";
import "./forms.js";
import "./lifted.js";
import "./offline-copy.js";
import "./panels.js";
import "./reopened.js";
import "./share.js";
import "./taps.js";
import "./times.js";
import "./waiting.js";
import { connect, isConnected, seatsHere } from "./connection.js";
import { announce } from "./notices.js";
import { flush } from "./outbox.js";
import { onScreen } from "./screen.js";

function showPresence() {
  for (const element of document.querySelectorAll("[data-presence]")) {
    const isHere = seatsHere().includes(Number(element.dataset.presence));
    const presence = !isConnected() ? "unknown" : isHere ? "here" : "offline";
    if (element.getAttribute("data-js-presence") !== presence)
      element.setAttribute("data-js-presence", presence);
  }
}

// A seat's devices all get the same screen, so each works out here which one it is.
function showDevices() {
  for (const element of document.querySelectorAll("[data-device]")) {
    const age = Math.sign(element.dataset.device - document.body.dataset.ownDevice);
    element.setAttribute("data-js-device", ["older", "this", "newer"][age + 1]);
  }
}

let announced = Number(document.getElementById("latest").dataset.entry);
function announceLatest() {
  const latest = document.getElementById("latest");
  const entry = Number(latest.dataset.entry);
  if (entry > announced) announce(latest.textContent.trim());
  announced = entry;
}

// Keeps the screen lit while a game is on it. Browsers offer this over HTTPS only.
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

stayAwake();
document.addEventListener("visibilitychange", stayAwake);

onScreen(() => {
  showPresence();
  showDevices();
  announceLatest();
});
addEventListener("connection:changed", showPresence);
connect();
flush();
