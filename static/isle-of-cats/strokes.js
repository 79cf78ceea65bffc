// Fingers, mice and keys on the boat's squares.

import { preventFlings } from "../js/flings.js";

const STEP_PX = 6;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const squareAt = (x, y) => document.elementFromPoint(x, y)?.closest("#deck [data-cell]");
export const squareNamed = (key) => document.querySelector(`#deck [data-cell="${key}"]`);

// `tap(square)` is one square chosen, and `drag(square)` one that a stroke passed over.
export function onStrokes({ tap, drag }) {
  let stroke = null;

  addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    const first = event.button === 0 && event.target.closest?.("#deck [data-cell]");
    stroke = first ? { first, x: event.clientX, y: event.clientY, moved: false } : null;
  });

  addEventListener("pointermove", (event) => {
    if (!stroke || stroke.ended || !event.isPrimary) return;
    // A quick finger jumps squares between two events, so walk the line between them.
    const [across, down] = [event.clientX - stroke.x, event.clientY - stroke.y];
    const steps = Math.floor(Math.hypot(across, down) / STEP_PX);
    for (let step = 1; step <= steps; step++) {
      const [x, y] = [stroke.x + (across * step) / steps, stroke.y + (down * step) / steps];
      const square = squareAt(x, y);
      if (!square || square === stroke.first || !isWellInside(square, x, y)) continue;
      if (!stroke.moved) drag(stroke.first);
      stroke.moved = true;
      drag(square);
    }
    if (steps) Object.assign(stroke, { x: event.clientX, y: event.clientY });
  });

  if (document.body.dataset.screen === "boat") preventFlings("#deck [data-cell]");

  addEventListener("pointerup", () => {
    if (stroke) stroke.ended = true;
  });
  addEventListener("pointercancel", () => (stroke = null));

  addEventListener("click", ({ target }) => {
    const square = target.closest?.("#deck [data-cell]");
    if (square && !stroke?.moved) tap(square);
    stroke = null;
  });

  addEventListener("keydown", (event) => {
    const square = event.target.closest?.("#deck [data-cell]");
    if (!square) return;
    if (event.key in ARROWS) neighbour(square, ARROWS[event.key])?.focus();
    else if ([" ", "Enter"].includes(event.key)) tap(square);
    else return;
    event.preventDefault();
  });
}

// A finger that only clips a square's rim did not mean it.
function isWellInside(square, x, y) {
  const { left, top, width, height } = square.getBoundingClientRect();
  return Math.hypot((x - left) / width - 0.5, (y - top) / height - 0.5) < 0.46;
}

// Arrows follow the screen, whichever way the boat is turned.
function neighbour(square, [right, down]) {
  const [x, y] = square.dataset.cell.split(",").map(Number);
  const isUpright = getComputedStyle(square).writingMode.startsWith("vertical");
  return squareNamed(isUpright ? [x - down, y + right] : [x + right, y + down]);
}
