// Drawing on the board: by dragging, from point to point, or with the keyboard.
// An unfinished line is in the sketch layer, which updates leave alone.

import { preventFlings } from "../../js/flings.js";
import { tell } from "../../js/notices.js";
import { sendFrom } from "../../js/taps.js";
import { takeBack } from "../../js/undo.js";
import { msg } from "../../js/words.js";
import { distanceToLine, nudged, pointOf, read, simplified, written } from "./geometry.js";
import { lookOf, newPath, waitingTapFor } from "./waiting-strokes.js";

const ERASER_REACH = 45;

const board = () => document.getElementById("board");
const chosen = (name) => document.querySelector(`#tools [name="${name}"]:checked`)?.value;

preventFlings("div.board");

let line = null;
let finger = null;
let cursor = [500, 500];

const sketch = (className) => document.getElementById("sketch").appendChild(newPath({ className }));

function extend(point) {
  if (!line) {
    const pen = { ink: chosen("ink"), nib: chosen("broad") ? "broad" : "fine" };
    line = { pen, points: [], path: sketch(`ink-${pen.ink} nib-${pen.nib}`) };
  }
  line.points.push(point);
  line.path.setAttribute("d", `M${written(line.points)}h.1`);
}

function finish() {
  if (!line) return;
  const { pen, points, path } = line;
  const kept = written(simplified(points));
  const stroke = { ...lookOf(path), d: `M${kept}h.1` };
  abandon();
  if (board()) send({ type: "draw", ...pen, points: kept }, msg("A stroke"), stroke);
}

const send = (command, label, stroke) =>
  sendFrom(board(), { ...command, on: board().dataset.on }, { label, stroke, effects: [] });

function abandon() {
  line?.path.remove();
  line = finger = null;
}

function erase(point) {
  const mayErase = (path) =>
    "erasesAll" in board().dataset ||
    waitingTapFor(path) ||
    path.dataset.by === document.body.dataset.seat;
  const near = [...board().querySelectorAll("path:not([hidden])")]
    .filter((path) => path.dataset.stroke || waitingTapFor(path))
    .map((path) => ({
      path,
      gap: distanceToLine(point, read(path.getAttribute("d").slice(1, -3))),
    }))
    .filter(({ gap }) => gap <= ERASER_REACH)
    .sort((one, other) => one.gap - other.gap)
    .map(({ path }) => path);
  // Someone else's stroke is sent too, so that the refusal can say why.
  const path = near.find(mayErase) ?? near[0];
  if (!path) tell(msg("There is no stroke there."));
  else if (path.dataset.stroke)
    send({ type: "erase", stroke: path.dataset.stroke }, msg("Erase a stroke"), lookOf(path));
  else takeBack(waitingTapFor(path));
}

addEventListener("pointerdown", (event) => {
  if (
    !board()?.contains(event.target) ||
    chosen("tool") !== "draw" ||
    event.button ||
    finger !== null
  )
    return;
  finish();
  finger = event.pointerId;
  board().setPointerCapture(finger);
  extend(pointOf(event, board()));
});

addEventListener("pointermove", (event) => {
  if (event.pointerId === finger && board()) extend(pointOf(event, board()));
});

for (const ending of ["pointerup", "pointercancel"]) {
  addEventListener(ending, (event) => event.pointerId === finger && finish());
}

addEventListener("click", (event) => {
  if (event.target.closest?.("[data-finish]"))
    return line ? finish() : tell(msg("Tap the picture to begin a line."));
  if (!board()?.contains(event.target)) return;
  if (chosen("tool") === "points") extend(pointOf(event, board()));
  if (chosen("tool") === "erase") erase(pointOf(event, board()));
});

// An unfinished line is kept when the pen changes, or the page is left.
addEventListener("change", (event) => event.target.closest("#tools") && finish());
addEventListener("pagehide", finish);

function showCursor() {
  const cross = board().querySelector(".cursor") ?? sketch("cursor");
  cross.setAttribute("d", `M${cursor}m-30 0h60m-30-30v60`);
}

addEventListener("focusin", ({ target }) => target === board() && showCursor());

const KEYS = {
  " ": () => extend(cursor),
  Enter: finish,
  Escape: abandon,
  Delete: () => erase(cursor),
  Backspace: () => erase(cursor),
};

addEventListener("keydown", (event) => {
  if (event.target !== board()) return;
  const moved = nudged(cursor, event);
  if (!moved && !KEYS[event.key]) return;
  event.preventDefault();
  cursor = moved ?? cursor;
  KEYS[event.key]?.();
  showCursor();
});
