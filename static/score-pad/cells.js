// The pad's cells as this phone knows them: the server's, and its own waiting taps over those.
// Offline it may be rounds ahead of the server, so the page cannot hold an element for each cell.

import { unshownTaps } from "../js/outbox.js";
import { sendFrom } from "../js/taps.js";
import { msg, msgIn } from "../js/words.js";

export const BLANK = "";

const source = () => document.getElementById("cells");
const keyOf = (row, player) => `cell/${row}/${player}`;

// Points as the reader's language writes them.
export function figure(points) {
  const [whole, fraction] = String(points).split(".");
  return fraction ? msgIn("a decimal number", "{whole}.{fraction}", { whole, fraction }) : whole;
}

export const placeOf = (pad, row, player) =>
  msg("{row}: {name}", { row: pad.rowName(row), name: pad.names[player] });

export function readPad() {
  if (!source()) return null;
  const { game, points, rowNames, mostRows, names, sides } = JSON.parse(source().dataset.cells);
  const rows = points.map((row) => row.map((cell) => cell ?? BLANK));
  for (const { of, to } of unshownTaps().flatMap((tap) => tap.effects ?? [])) {
    const [kind, row, player] = (of ?? "").split("/");
    if (kind !== "cell") continue;
    while (rows.length <= row) rows.push(names.map(() => BLANK));
    rows[row][player] = to;
  }
  const rowsUsed = rows.findLastIndex((row) => row.some((cell) => cell !== BLANK)) + 1;
  const at = (row, player) => rows[row]?.[player] ?? BLANK;
  return {
    game,
    names,
    sides,
    rowsUsed,
    at,
    lastRow: rowNames.length ? mostRows - 1 : Math.min(rowsUsed, mostRows - 1),
    firstPlayer: parseInt(source().dataset.firstPlayer, 10) || 0,
    blanksIn: (row) => [...names.keys()].filter((player) => at(row, player) === BLANK),
    rowName: (row) => rowNames[row] ?? msg("Round {number}", { number: row + 1 }),
    hasRounds: rowNames.length === 0,
  };
}

// `seen` is what the writer took the cell to hold. The server refuses to overwrite anything else.
export function write(pad, { row, player, seen }, points) {
  const [key, was] = [keyOf(row, player), pad.at(row, player)];
  const by = Number(points) - Number(was);
  const effects = [
    { of: key, to: points },
    { of: `total/${player}`, by },
    { of: `side/${pad.sides[player]}`, by },
  ];
  const isBlank = points === BLANK;
  const values = { name: pad.names[player], points: figure(points) };
  const label = isBlank ? msg("Erase {name}", values) : msg("{points} for {name}", values);
  // Undo can reverse an effect only on a value that the page held when the tap was made.
  const holder = source().appendChild(document.createElement("i"));
  holder.dataset.shows = JSON.stringify({ of: key, is: was, as: "nothing" });
  const over = seen === BLANK ? [] : [seen];
  const order = { type: "score", player, row, points: isBlank ? null : points, over };
  const answer = sendFrom(source(), order, { label, effects });
  holder.remove();
  return answer;
}
