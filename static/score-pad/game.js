// The keypad: its taps and keys, and drawing the row that it writes in.

import { announce } from "../js/notices.js";
import { openPanel } from "../js/panels.js";
import { onScreen } from "../js/screen.js";
import { shelf } from "../js/shelf.js";
import { figure, placeOf, readPad } from "./cells.js";
import "./totals.js";
import { advance, cursor, follow, moveTo, press, save, turn } from "./cursor.js";
import { drawSheet } from "./sheet.js";

const byId = (id) => document.getElementById(id);
const kept = shelf("keypad");
// A reload keeps the place, unless the game has gone on meanwhile and nothing was being typed.
const left = kept.get("place");
if (left && (left.cursor.typed !== null || left.rowsUsed === readPad()?.rowsUsed))
  Object.assign(cursor, left.cursor);

function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = text;
}

function draw() {
  const pad = readPad();
  if (!pad || !byId("players")) return;
  follow(pad);
  setText(byId("row-name"), pad.rowName(cursor.row));
  for (const [player, button] of [...byId("players").children].entries()) {
    const isHere = player === cursor.player;
    const typed = isHere ? cursor.typed : null;
    button.setAttribute("aria-current", isHere);
    button.toggleAttribute("data-js-typing", typed !== null);
    setText(button.querySelector(".points"), figure(typed ?? pad.at(cursor.row, player)));
  }
  for (const arrow of document.querySelectorAll("[data-turn]"))
    arrow.setAttribute("aria-disabled", cursor.row === (arrow.dataset.turn < 0 ? 0 : pad.lastRow));
  byId("finish")?.toggleAttribute("data-js-due", !pad.blanksIn(pad.lastRow).length);
  if (byId("sheet").open) drawSheet(pad);
  kept.set("place", { cursor, rowsUsed: pad.rowsUsed });
  // Another phone has finished the game in the middle of this number.
  if (cursor.typed !== null) openPanel(byId("correcting"));
}

function showPlace() {
  const pad = readPad();
  announce(placeOf(pad, cursor.row, cursor.player));
  byId("players").children[cursor.player].scrollIntoView({ block: "nearest" });
}

function enter() {
  if (byId("correcting")) {
    save();
    return byId("correcting").close();
  }
  advance();
  showPlace();
}

function choose(cell) {
  moveTo(...cell.value.split("/").map(Number), true);
  byId("sheet").close();
  openPanel(byId("correcting"));
}

// A tap on any other control first saves what was typed, so that Finish cannot lose it.
addEventListener(
  "click",
  ({ target }) => {
    const control = target.closest?.("button, a");
    if (!control || !byId("players")) return;
    const { key, column, turn: by } = control.dataset;
    if (key) press(key);
    else if (control.id === "enter") enter();
    else if (control.matches("#correcting [data-close]")) cursor.typed = null;
    else save();
    if (column) moveTo(cursor.row, Number(column), true);
    if (by) turn(Number(by));
    if (control.closest("#sheet-table")) choose(control);
    draw();
  },
  true,
);

addEventListener("keydown", (event) => {
  const panel = document.querySelector("dialog[open]");
  const isCovered = !byId("keypad") || byId("keypad").closest("dialog") !== panel;
  if (isCovered || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.replace(",", ".");
  // Whoever types "2.5" means the half that the point has already given.
  const isHalfAgain = key === "5" && cursor.typed?.endsWith(".5");
  const isEnter = key === "Enter" && (cursor.typed !== null || !event.target.closest("button, a"));
  if (isEnter) enter();
  else if (!/^([\d.-]|Backspace)$/.test(key)) return;
  else if (!isHalfAgain) press(key);
  event.preventDefault();
  draw();
});

addEventListener(
  "close",
  ({ target }) => {
    if (target.id !== "correcting") return;
    cursor.typed = null;
    draw();
  },
  true,
);

addEventListener("panel:opened", ({ target }) => {
  if (target.id !== "sheet") return;
  drawSheet(readPad());
  target.querySelector(`[value="${cursor.row}/0"]`)?.scrollIntoView({ block: "center" });
});

addEventListener("outbox:changed", draw);
onScreen(draw);
