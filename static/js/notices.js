// Telling the player something: on screen, and once to a screen reader.

const toast = document.getElementById("toast");
const PANEL_SETTLES_MS = 150;
let hiding;

// An update often opens or closes a panel, and a closing panel's live region is not read out.
export const announce = (text) => setTimeout(() => speak(text), PANEL_SETTLES_MS);

const topPanel = () =>
  document.activeElement?.closest("dialog[open]") ??
  [...document.querySelectorAll("dialog[open]")].pop();

function speak(text) {
  // An open panel makes the rest of the page inert, so it has its own live region.
  const voice = topPanel()?.querySelector(".voice") ?? document.getElementById("voice");
  const line = Object.assign(document.createElement("p"), { textContent: text });
  voice.append(line);
  setTimeout(() => line.remove(), 5000);
}

export function tell(text) {
  hide();
  toast.textContent = text;
  toast.hidden = false;
  // Without popovers, only something inside the topmost panel is drawn above it.
  if (!toast.showPopover) (topPanel() ?? document.body).append(toast);
  toast.showPopover?.();
  announce(text);
  hiding = setTimeout(hide, 3000 + 45 * text.length);
}

// An update would remove it from a panel, and a panel that closes would hide it.
for (const type of ["screen:updating", "screen:updated", "close"]) {
  addEventListener(
    type,
    () => {
      if (!toast.showPopover && !toast.hidden)
        ((type !== "screen:updating" && topPanel()) || document.body).append(toast);
    },
    true,
  );
}

function hide() {
  clearTimeout(hiding);
  if (!toast.hidden) toast.hidePopover?.();
  toast.hidden = true;
  if (!toast.showPopover) document.body.append(toast);
}
