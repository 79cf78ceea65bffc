// Two players may reach for Take together. If the first tap's news beats the second finger, the
// server cannot tell that the second was meant for the same pick, so it is stopped here.

import { tell } from "../js/notices.js";
import { ownActions } from "../js/outbox.js";

const TOO_SOON_MS = 600;

const picks = () => document.getElementById("picks")?.dataset;
const ownTaps = () => Object.keys(ownActions().arrived).join();

let [state, own] = [picks()?.state, ownTaps()];
let movedAt = -Infinity;

addEventListener("screen:updated", () => {
  if (picks()?.state !== state && ownTaps() === own) movedAt = Date.now();
  [state, own] = [picks()?.state, ownTaps()];
});

addEventListener(
  "click",
  (event) => {
    if (!event.target.closest?.("[data-pick], #next-day") || !picks()) return;
    if (Date.now() - movedAt >= TOO_SOON_MS) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    tell(picks().tooSoon);
  },
  true,
);
