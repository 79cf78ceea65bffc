// While taps wait, the crowns stay with the best of the totals that are shown.

import { unshownTaps } from "../js/outbox.js";
import { overlay, setHidden } from "../js/overlay.js";
// Its totals must be painted first.
import "../js/instant.js";

overlay(() => {
  const players = document.getElementById("players");
  if (!players || !unshownTaps().length) return;
  const sign = players.dataset.wins === "low" ? -1 : 1;
  const merits = [];
  for (const player of players.children) {
    const total = Number(player.querySelector(".total > b").textContent);
    merits[player.dataset.side] = (merits[player.dataset.side] ?? 0) + sign * total;
  }
  const [best, worst] = [Math.max(...merits), Math.min(...merits)];
  for (const crown of document.querySelectorAll("[data-crown]"))
    setHidden(crown, best === worst || merits[crown.dataset.crown] !== best);
});
