// The tile being painted. It stays on this device until it is laid, and outlives a reload.

import { shelf } from "../js/shelf.js";

const drafts = shelf("isle-draft");
const BLANK = { cells: [], brush: "blue", kitten: false, zoom: false };

export const easel = () => document.getElementById("easel");
export const cellOf = (key) => key.split(",").map(Number);

export function readDraft() {
  const { player, voyage } = easel().dataset;
  const kept = drafts.get(player);
  return kept?.voyage === voyage ? kept : { ...BLANK, voyage };
}

export function writeDraft(changes) {
  drafts.set(easel().dataset.player, { ...readDraft(), ...changes });
}

export function tileOf({ cells, brush, kitten }) {
  const isCat = !["treasure", "beast"].includes(brush);
  const kind = isCat ? { kind: kitten ? "kitten" : "cat", colour: brush } : { kind: brush };
  return { ...kind, cells: cells.map(cellOf) };
}

export const draftOf = (tile) => ({
  cells: tile.cells.map(String),
  brush: tile.colour ?? tile.kind,
  kitten: tile.kind === "kitten",
});

export const tileAt = (key) =>
  JSON.parse(document.getElementById("tiles").dataset.tiles).find((tile) =>
    tile.cells.map(String).includes(key),
  );
