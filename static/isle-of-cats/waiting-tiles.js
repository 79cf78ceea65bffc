// Tiles whose laying or lifting the server's screen does not show yet.

import { unshownTaps } from "../js/outbox.js";
import { easel, tileAt } from "./draft.js";

export const isForThisBoat = (order) => String(order.player) === easel()?.dataset.player;

// For each square that they change: the tile that covers it, or null if it is bare again.
export function waitingTiles() {
  const changed = new Map();
  for (const { order } of unshownTaps().filter((tap) => isForThisBoat(tap.order))) {
    if (order.type === "lay_tile")
      for (const cell of order.tile.cells) changed.set(String(cell), order.tile);
    if (order.type !== "lift_tile") continue;
    const lifted = changed.get(String(order.cell)) ?? tileAt(String(order.cell));
    for (const cell of lifted?.cells ?? []) changed.set(String(cell), null);
  }
  return changed;
}

export function shownTileAt(key) {
  const changed = waitingTiles();
  return changed.has(key) ? changed.get(key) : tileAt(key);
}
