// Telling the player something: on screen, and once to a screen reader.

const toast = document.getElementById("toast");
const PANEL_SETTLES_MS = 150;
let hiding;

// The news often opens or closes a panel, and what is said in a closing one is never heard.
export const announce = (text) => setTimeout(() => speak(text), PANEL_SETTLES_MS);

function speak(text) {
  // An open panel makes the rest of the page inert, so it has a voice of its own.
  const panel = document.activeElement?.closest("dialog[open]") ?? [...document.querySelectorAll("dialog[open]")].pop();
  const voice = panel?.querySelector(".voice") ?? document.getElementById("voice");
  const line = Object.assign(document.createElement("p"), { textContent: text });
  voice.append(line);
  setTimeout(() => line.remove(), 5000);
}

export function tell(text) {
  hide();
  toast.textContent = text;
  toast.hidden = false;
  toast.showPopover?.();
  announce(text);
  hiding = setTimeout(hide, 3000 + 45 * text.length);
}

function hide() {
  clearTimeout(hiding);
  if (!toast.hidden) toast.hidePopover?.();
  toast.hidden = true;
}

export function showStatus({ offline, waiting }) {
  const status = document.getElementById("status");
  const taps = waiting ? ` · ${waiting} ${waiting === 1 ? "tap" : "taps"} waiting` : "";
  const text = offline ? `Offline. Reconnecting${taps}` : "";
  if (status.textContent !== text) status.textContent = text;
}
