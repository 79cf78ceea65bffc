// Points are [x, y] on a board that runs from 0 to 999 each way.

const EDGE = 999;
const MOST_POINTS = 200;
const TOLERANCE = 1.5;

const onBoard = (point) => point.map((part) => Math.round(Math.min(EDGE, Math.max(0, part))));

export function pointOf(event, board) {
  const { left, top, width, height } = board.getBoundingClientRect();
  return onBoard([
    ((event.clientX - left) / width) * 1000,
    ((event.clientY - top) / height) * 1000,
  ]);
}

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// Where an arrow key leads from this point, or null for any other key.
export function nudged([x, y], event) {
  const way = ARROWS[event.key];
  const step = event.shiftKey ? 8 : 40;
  return way ? onBoard([x + way[0] * step, y + way[1] * step]) : null;
}

export const written = (points) => points.join(" ");
export const read = (text) => text.split(" ").map((pair) => pair.split(",").map(Number));

function distanceToSegment([x, y], [ax, ay], [bx, by]) {
  const [dx, dy] = [bx - ax, by - ay];
  const along = Math.min(
    1,
    Math.max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1)),
  );
  return Math.hypot(x - ax - along * dx, y - ay - along * dy);
}

export const distanceToLine = (point, line) =>
  Math.min(...line.map((start, at) => distanceToSegment(point, start, line[at + 1] ?? start)));

// The same line in as few points as keep its shape, and never more than the server takes.
export function simplified(points, tolerance = TOLERANCE) {
  const fewer = thinned(points, tolerance);
  return fewer.length > MOST_POINTS ? simplified(fewer, tolerance * 1.5) : fewer;
}

// Ramer-Douglas-Peucker.
function thinned(points, tolerance) {
  if (points.length < 3) return points;
  const [first, last] = [points[0], points.at(-1)];
  const gaps = points.map((point) => distanceToSegment(point, first, last));
  const widest = gaps.indexOf(Math.max(...gaps));
  if (gaps[widest] <= tolerance) return [first, last];
  return [
    ...thinned(points.slice(0, widest + 1), tolerance),
    ...thinned(points.slice(widest), tolerance).slice(1),
  ];
}
