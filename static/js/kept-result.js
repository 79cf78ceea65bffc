// When somebody else starts a rematch, the result that this device showed stays open in a panel.

import { openPanel } from "./panels.js";
import { onScreen } from "./screen.js";

const OVER_A_RELOAD_MS = 10 * 60_000;
// Nobody is there to close it on the shared display.
const ON_THE_DISPLAY_MS = 30_000;
// A phone that lies on the table should show the new game.
const INTO_THE_NEW_GAME_MS = 30_000;
const { code, screen } = document.body.dataset;
const KEY = `result:${code}`;

let kept = null;
let isOwnRematch = false;
let timer;

function keep(result) {
  kept = result;
  if (!kept?.isUnderWay) clearTimeout(timer);
  try {
    if (kept) sessionStorage.setItem(KEY, JSON.stringify({ ...kept, at: Date.now() }));
    else sessionStorage.removeItem(KEY);
  } catch {
    // Without storage, it lasts for the page.
  }
}

function copyOf(result) {
  const copy = result.cloneNode(true);
  for (const part of copy.querySelectorAll("script, .emblem, [data-corrections]")) part.remove();
  for (const part of [copy, ...copy.querySelectorAll("[id]")]) part.removeAttribute("id");
  // They lead into the game that has gone.
  for (const link of copy.querySelectorAll(".result-ranking a")) link.removeAttribute("href");
  return { number: result.dataset.number, html: copy.outerHTML };
}

function update() {
  const [result, panel] = ["result", "last-result"].map((id) => document.getElementById(id));
  if (result) {
    panel?.close();
    keep(copyOf(result));
  } else if (isOwnRematch || !kept || kept.number !== panel?.dataset.number) {
    // The numbers differ if the game's last move was undone, or more games were played since.
    panel?.close();
    isOwnRematch = false;
    keep(null);
  } else if (!panel.open) {
    show(panel);
  } else if (!kept.isUnderWay && kept.latest !== latestEntry()) {
    keep({ ...kept, isUnderWay: true });
    closeIn(screen === "display" ? 0 : INTO_THE_NEW_GAME_MS);
  }
}

function closeIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (screen === "display" || !kept?.isTouched) document.getElementById("last-result")?.close();
  }, delay);
}

const latestEntry = () => document.getElementById("latest").dataset.entry;

function show(panel) {
  panel.querySelector("[data-kept]").innerHTML = kept.html;
  keep({ ...kept, latest: latestEntry() });
  openPanel(panel);
  panel.scrollTop = 0;
  if (screen === "display") closeIn(ON_THE_DISPLAY_MS);
  else if (kept.isUnderWay) closeIn(INTO_THE_NEW_GAME_MS);
}

for (const type of ["pointerdown", "keydown", "wheel"]) {
  addEventListener(
    type,
    ({ target }) => {
      if (kept && !kept.isTouched && target.closest?.("#last-result"))
        keep({ ...kept, isTouched: true });
    },
    { passive: true },
  );
}

addEventListener("click", ({ target }) => {
  if (!document.getElementById("result")) return;
  if (target.closest?.("button[id^=rematch], [data-redo]")) isOwnRematch = true;
});

// Unlike `close`, this is told at once, so no update can come between and open it again.
new MutationObserver((changes) => {
  const isClosed = changes.some(({ target }) => target.id === "last-result" && !target.open);
  if (isClosed && !document.getElementById("result")) keep(null);
}).observe(document.body, { subtree: true, attributeFilter: ["open"] });

try {
  const stored = JSON.parse(sessionStorage.getItem(KEY));
  if (Date.now() - stored?.at < OVER_A_RELOAD_MS) kept = stored;
} catch {
  // As above.
}
onScreen(update);
