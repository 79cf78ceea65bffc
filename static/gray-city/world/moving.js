// Moving whatever has `data-move` (a command, less its x and y): by dragging, by a tap on it and a
// tap on its new spot, or with the arrow keys. It shows its `transform` as a value named after its id.

import { preventFlings } from "../../js/flings.js";
import { tell } from "../../js/notices.js";
import { overlay, repaint, setAttribute } from "../../js/overlay.js";
import { sendFrom } from "../../js/taps.js";
import { msg } from "../../js/words.js";
import { isAwaited } from "../awaited.js";
import { nudged, pointOf } from "./geometry.js";

const DRAG_PIXELS = 8;

const board = () => document.getElementById("board");
const moveTool = () => document.querySelector('#tools [value="move"]');
const isMoving = () => moveTool()?.checked ?? true;
const picked = () => board()?.querySelector("[data-js-picked]");

preventFlings("[data-move]");

// What a finger or an arrow key is holding, and where.
let held = null;
let drag = null;

const heightOf = (thing) => thing.ownerSVGElement.viewBox.baseVal.height;
const transformTo = (thing, [x, y]) => `translate(${x} ${(y * heightOf(thing)) / 1000})`;

function spotOf(thing) {
  const [x, y] = thing
    .getAttribute("transform")
    .match(/[\d.]+/g)
    .map(Number);
  return [x, (y * 1000) / heightOf(thing)];
}

overlay(
  () =>
    held?.thing.isConnected &&
    setAttribute(held.thing, "transform", transformTo(held.thing, held.point)),
);

function hold(thing, point) {
  held = thing && { thing, point };
  repaint();
}

function drop(thing, [x, y]) {
  pick(null);
  hold(null);
  const effects = thing.isConnected ? [{ of: thing.id, to: transformTo(thing, [x, y]) }] : [];
  sendFrom(thing, { ...JSON.parse(thing.dataset.move), x, y }, { effects });
}

function pick(thing) {
  picked()?.removeAttribute("data-js-picked");
  thing?.setAttribute("data-js-picked", "");
}

addEventListener("pointerdown", (event) => {
  if (!board()?.contains(event.target) || !isMoving() || event.button || drag) return;
  const thing = event.target.closest("[data-move]");
  drag = { thing, finger: event.pointerId, from: [event.clientX, event.clientY], moved: false };
});

addEventListener("pointermove", (event) => {
  if (drag?.finger !== event.pointerId) return;
  drag.moved ||=
    Math.hypot(event.clientX - drag.from[0], event.clientY - drag.from[1]) > DRAG_PIXELS;
  if (drag.moved && drag.thing?.isConnected) hold(drag.thing, pointOf(event, board()));
});

addEventListener("pointerup", (event) => {
  if (drag?.finger !== event.pointerId) return;
  const { thing, moved } = drag;
  drag = null;
  if (!board()) return;
  if (thing && moved) drop(thing, pointOf(event, board()));
  else if (thing) pick(thing === picked() ? null : thing);
  else if (picked() && !moved) drop(picked(), pointOf(event, board()));
});

addEventListener("pointercancel", () => {
  hold(null);
  drag = null;
});

addEventListener("keydown", (event) => {
  const thing = event.target;
  if (!thing.matches?.("[data-move]")) return;
  const point = nudged(spotOf(thing), event);
  if (!point && !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  if (!point) return tell(msg("The arrow keys move it, in small steps with Shift."));
  hold(thing, point);
});

for (const ending of ["keyup", "focusout"]) {
  addEventListener(ending, () => held && !drag?.moved && drop(held.thing, held.point));
}

addEventListener("change", (event) => event.target.closest("#tools") && pick(null));

// A new place is picked up at once, for the next tap to put it where it belongs.
addEventListener("command:done", ({ detail: { command, result } }) => {
  if (command.type !== "add_place" || !isAwaited(command)) return;
  moveTool().click();
  pick(document.getElementById(`place-${result.place}`));
  board().scrollIntoView({ block: "nearest" });
});
