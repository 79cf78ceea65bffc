// A doubled tap is one tap. The second is ignored wherever it lands: on the same control, on what
// a closing panel uncovered, on a button that has changed its meaning, or on the next page.
// A control marked `data-counter` takes every tap, as + and − must.

const DOUBLED_MS = 400;
// On a slow network the screen changes late, and that may be what a second tap lands on.
const SLOW_ANSWER_MS = 1000;
const WOBBLE_PX = 12;
const CONTROLS = "button, a[href], label, summary, [type=checkbox], [type=radio], [data-move]";

let last = null;

// By the wall clock, which carries over to the next page.
const timeOf = (event) => Date.now() - performance.now() + event.timeStamp;
const meaningOf = (control) => control?.dataset.command ?? control?.id;

function isAtLastSpot({ clientX: x, clientY: y }) {
  const { left, right, top, bottom } = last.box;
  return (
    (left <= x && x <= right && top <= y && y <= bottom) ||
    Math.hypot(x - last.x, y - last.y) <= WOBBLE_PX
  );
}

function isDoubled(event, control) {
  if (!last) return false;
  const [now, isSame] = [timeOf(event), control !== null && control === last.control];
  if (isSame && control.hasAttribute("data-counter")) return false;
  const isKey = event.type === "click" && event.detail === 0;
  if (!isSame && (isKey || !isAtLastSpot(event))) return false;
  if (now - last.at < DOUBLED_MS) return true;
  const hasChanged = !isSame || meaningOf(control) !== last.meaning;
  return hasChanged && now - last.at < SLOW_ANSWER_MS && now - last.answeredAt < DOUBLED_MS;
}

function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener(
  "click",
  (event) => {
    const control = event.target.closest?.(CONTROLS) ?? null;
    // A label passes its click on to its field.
    if (last?.field === event.target) {
      last.field = null;
      return;
    }
    if (isDoubled(event, control)) return ignore(event);
    const { left, right, top, bottom } = control?.getBoundingClientRect() ?? {};
    const spot = event.detail
      ? { x: event.clientX, y: event.clientY, box: { left, right, top, bottom } }
      : { box: {} };
    const field = control?.control === event.target ? null : control?.control;
    last = {
      ...spot,
      at: timeOf(event),
      control,
      field,
      meaning: meaningOf(control),
      wasControl: control !== null,
    };
  },
  true,
);

// Nor may the second tap draw on a map, or raise the keyboard.
for (const type of ["pointerdown", "mousedown"]) {
  addEventListener(
    type,
    (event) => {
      const control = event.target.closest?.(CONTROLS) ?? null;
      if (last) last.field = null;
      if (last?.wasControl && !last.control?.matches("label") && isDoubled(event, control))
        ignore(event);
    },
    true,
  );
}

// Opening a panel again after Escape is not a doubled tap.
addEventListener(
  "keydown",
  ({ key }) => {
    if (key === "Escape") last = null;
  },
  true,
);

addEventListener(
  "screen:updated",
  () => last?.isWaiting && Object.assign(last, { isWaiting: false, answeredAt: Date.now() }),
);
addEventListener("tap:sent", () => last && Object.assign(last, { isWaiting: true }));

try {
  last = JSON.parse(sessionStorage.getItem("last-tap"));
  addEventListener("pagehide", () =>
    sessionStorage.setItem(
      "last-tap",
      JSON.stringify(last && { ...last, control: null, field: null }),
    ),
  );
} catch {
  // Without storage, only a tap on the same page is caught.
}
