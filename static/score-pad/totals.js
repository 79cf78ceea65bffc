// While taps wait, totals keep the language's decimal mark, and the crowns stay with the best.

import { unshownTaps } from "../js/outbox.js";
import { overlay, setHidden, setText } from "../js/overlay.js";
// Its totals must be painted first.
import "../js/instant.js";
import { figure } from "./cells.js";

const numberIn = ({ textContent }) => Number(textContent.replace(/(\d)\D/, "$1."));

overlay(() => {
  const players = document.getElementById("players");
  if (!players || !unshownTaps().length) return;
  for (const total of document.querySelectorAll("[data-points]")) {
    const text = figure(total.textContent);
    if (text !== total.textContent) setText(total, text);
  }
  const sign = players.dataset.wins === "low" ? -1 : 1;
  const merits = [];
  for (const player of players.children) {
    const total = numberIn(player.querySelector(".total > b"));
    merits[player.dataset.side] = (merits[player.dataset.side] ?? 0) + sign * total;
  }
  const [best, worst] = [Math.max(...merits), Math.min(...merits)];
  for (const crown of document.querySelectorAll("[data-crown]"))
    setHidden(crown, best === worst || merits[crown.dataset.crown] !== best);
});
