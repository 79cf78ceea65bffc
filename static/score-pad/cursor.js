// Which cell the keypad writes in, and where it goes next. Each phone has its own.

import { BLANK, readPad, write } from "./cells.js";
import { pointsIn, typedWith } from "./typing.js";

// `typed` is null until a key is pressed. `isChosen` says that a tap put the cursor here.
export const cursor = { game: null, row: 0, player: 0, typed: null, seen: BLANK, isChosen: false };

// The cells that this phone filled, oldest first, and the players it has been through in this row.
let filled = [];
let passed = new Set();

export function moveTo(row, player, isChosen = false) {
  if (row !== cursor.row) passed = new Set();
  Object.assign(cursor, { row, player, isChosen, typed: null, seen: readPad().at(row, player) });
}

const from = (start, players) => players.find((player) => player >= start) ?? players[0];
const filledIn = (row) => filled.filter((cell) => cell.row === row);

function openRow(pad, row, first = pad.firstPlayer) {
  passed = new Set();
  moveTo(row, from(first, pad.blanksIn(row)) ?? first);
}

function openNextRow(pad) {
  const own = filledIn(cursor.row);
  // A phone that wrote for one player, while others wrote the rest, keeps to that player.
  const keepsToOne = own.length === 1 && !pad.blanksIn(cursor.row).length;
  openRow(pad, Math.min(cursor.row + 1, pad.lastRow), keepsToOne ? own[0].player : undefined);
}

// The row that is being filled, or else the one after it.
function resume(pad) {
  const row = Math.max(pad.rowsUsed - 1, 0);
  openRow(pad, pad.blanksIn(row).length ? row : Math.min(row + 1, pad.lastRow));
}

export function turn(by) {
  const pad = readPad();
  const row = Math.min(Math.max(cursor.row + by, 0), pad.lastRow);
  if (row === cursor.row) return;
  openRow(pad, row);
  cursor.isChosen = by < 0 || cursor.seen !== BLANK;
}

export function press(key) {
  const now = readPad().at(cursor.row, cursor.player);
  // A correction is of what shows now. A blank that was filled meanwhile is not given up so easily.
  if (cursor.typed === null && cursor.seen !== BLANK) cursor.seen = now;
  cursor.typed = typedWith(cursor.typed ?? "", key);
}

export function save() {
  if (cursor.typed === null) return;
  const [pad, cell, points] = [readPad(), { ...cursor }, pointsIn(cursor.typed)];
  const was = pad.at(cell.row, cell.player);
  const isNew = points !== null && points !== was;
  // Sending draws the pad again. While `typed` is set, that cannot move the cursor.
  if (isNew) write(pad, cell, points);
  cursor.typed = null;
  if (!isNew) return;
  cursor.seen = points;
  if (points === BLANK) filled = filled.filter((it) => !isSameCell(it, cell));
  else if (was === BLANK) filled.push(cell);
}

const isSameCell = (one, other) => one.row === other.row && one.player === other.player;

export function advance() {
  const isCorrection = cursor.seen !== BLANK;
  save();
  const pad = readPad();
  passed.add(cursor.player);
  const left = pad.blanksIn(cursor.row).filter((player) => !passed.has(player));
  const isEarlierRow = cursor.row < pad.rowsUsed - 1;
  if (isEarlierRow && (isCorrection || pad.hasRounds)) resume(pad);
  else if (left.length) moveTo(cursor.row, from(cursor.player, left));
  else openNextRow(pad);
}

// Keeps up with a rematch, an undo and other phones. It never leaves a number that is being typed.
export function follow(pad) {
  if (cursor.game !== pad.game) {
    [cursor.game, filled] = [pad.game, []];
    return resume(pad);
  }
  if (cursor.typed !== null) return;
  while (filled.length && pad.at(filled.at(-1).row, filled.at(-1).player) === BLANK) {
    const { row, player } = filled.pop();
    moveTo(row, player);
    passed.delete(player);
  }
  if (cursor.row > pad.lastRow) return resume(pad);
  const isWaitingForOthers = () => !cursor.isChosen && filledIn(cursor.row).length <= 1;
  while (isWaitingForOthers() && cursor.row < pad.lastRow && !pad.blanksIn(cursor.row).length)
    openNextRow(pad);
}
