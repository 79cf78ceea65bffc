// Shows the strokes that waiting taps draw, erase, undo and redo. A tap that draws or erases
// carries the `stroke` as it looks, since a new one has no id yet.

import { entryOf, knownTaps, unshownTaps, waitingTaps } from "../../js/outbox.js";
import { append, overlay, setHidden } from "../../js/overlay.js";

export const lookOf = (path) => ({
  className: path.getAttribute("class"),
  d: path.getAttribute("d"),
});
const looksLike = (path, { className, d }) =>
  path.getAttribute("d") === d && path.getAttribute("class") === className;

export function newPath({ className, d = "" }) {
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  path.setAttribute("class", className);
  path.setAttribute("d", d);
  return path;
}

export const waitingTapFor = (path) =>
  waitingTaps().findLast(
    ({ order, stroke }) => order.type === "draw" && stroke && looksLike(path, stroke),
  );

// The tap itself, or the one that it undoes or redoes.
function subjectOf(tap) {
  const { type, entry } = tap.order;
  if (type !== "undo" && type !== "redo") return tap;
  return entry ? knownTaps().find((each) => entryOf(each) === entry) : undefined;
}

overlay(() => {
  const board = document.getElementById("board");
  for (const tap of board ? unshownTaps() : []) {
    const { order, stroke } = subjectOf(tap) ?? {};
    if (!stroke || order.on !== board.dataset.on) continue;
    const isDrawn = (order.type === "draw") !== (tap.order.type === "undo");
    const twin = [...board.querySelectorAll("path")].findLast(
      (path) => looksLike(path, stroke) && path.hasAttribute("hidden") === isDrawn,
    );
    if (twin) setHidden(twin, !isDrawn);
    else if (isDrawn) append(document.getElementById("sketch"), newPath(stroke));
  }
});
