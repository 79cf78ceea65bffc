// Moving whatever has `data-move` (a command, less its x and y): by dragging, by a tap on it and a
// tap on its new spot, or with the arrow keys.

import { preventFlings } from "../../js/flings.js";
import { tell } from "../../js/notices.js";
import { sendFrom } from "../../js/taps.js";
import { nudged, pointOf, read } from "./geometry.js";

const DRAG_PIXELS = 8;

const board = () => document.getElementById("board");
const moveTool = () => document.querySelector('#tools [value="move"]');
const isMoving = () => moveTool()?.checked ?? true;
const picked = () => board()?.querySelector("[data-js-picked]");

preventFlings("[data-move]");

// Where things are shown until the server has them there.
const ahead = new Map();
let drag = null;
let nudging = null;

function place(thing, [x, y]) {
  const { height } = thing.ownerSVGElement.viewBox.baseVal;
  thing.setAttribute("transform", `translate(${x} ${(y * height) / 1000})`);
}

function show(thing, point) {
  ahead.set(thing, point);
  place(thing, point);
}

function putBack(thing) {
  ahead.delete(thing);
  if (thing.isConnected) place(thing, read(thing.dataset.at)[0]);
}

async function drop(thing, point) {
  pick(null);
  show(thing, point);
  await sendFrom(thing, { ...JSON.parse(thing.dataset.move), x: point[0], y: point[1] });
  if (ahead.get(thing) === point) putBack(thing);
}

function pick(thing) {
  picked()?.removeAttribute("data-js-picked");
  thing?.setAttribute("data-js-picked", "");
}

addEventListener("screen:updated", () => ahead.forEach((point, thing) => thing.isConnected && place(thing, point)));

addEventListener("pointerdown", (event) => {
  if (!board()?.contains(event.target) || !isMoving() || event.button || drag) return;
  const thing = event.target.closest("[data-move]");
  drag = { thing, finger: event.pointerId, from: [event.clientX, event.clientY], moved: false };
});

addEventListener("pointermove", (event) => {
  if (drag?.finger !== event.pointerId) return;
  drag.moved ||= Math.hypot(event.clientX - drag.from[0], event.clientY - drag.from[1]) > DRAG_PIXELS;
  if (drag.moved && drag.thing?.isConnected) show(drag.thing, pointOf(event, board()));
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
  if (drag?.thing) putBack(drag.thing);
  drag = null;
});

addEventListener("keydown", (event) => {
  const thing = event.target;
  if (!thing.matches?.("[data-move]")) return;
  const point = nudged(ahead.get(thing) ?? read(thing.dataset.at)[0], event);
  if (!point && !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  if (!point) return tell("The arrow keys move it, in small steps with Shift.");
  nudging = thing;
  show(thing, point);
});

for (const ending of ["keyup", "focusout"]) {
  addEventListener(ending, () => {
    if (ahead.has(nudging)) drop(nudging, ahead.get(nudging));
    nudging = null;
  });
}

addEventListener("change", (event) => event.target.closest("#tools") && pick(null));

// A new place is picked up at once, for the next tap to put it where it belongs.
addEventListener("command:done", ({ detail: { command, result } }) => {
  if (command.type !== "add_place") return;
  moveTool().click();
  pick(document.getElementById(`place-${result.place}`));
  board().scrollIntoView({ block: "nearest" });
});
