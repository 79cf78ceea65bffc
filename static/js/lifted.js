// A button with an instant result is clicked as the finger lifts. The browser would first play
// out a mouse's hover and press, which on a slow phone is a third of the wait.
//
// Anything that is not plainly a tap is left to the browser.

const WOBBLE_PX = 8;
const LONGEST_TAP_MS = 300;
// A touch that only stops a scroll is no tap.
const AFTER_SCROLL_MS = 300;

let down = null;
let scrolledAt = -Infinity;

addEventListener(
  "scroll",
  ({ timeStamp }) => {
    scrolledAt = timeStamp;
    down = null;
  },
  true,
);
addEventListener("pointercancel", () => (down = null), true);

addEventListener(
  "touchstart",
  ({ target, touches, timeStamp }) => {
    const button = target.closest?.("button[data-command][data-effects]");
    const isTyping = document.activeElement?.matches("input, textarea");
    const isPlain =
      button && touches.length === 1 && !isTyping && timeStamp - scrolledAt > AFTER_SCROLL_MS;
    down = isPlain ? { button, timeStamp, x: touches[0].clientX, y: touches[0].clientY } : null;
  },
  { passive: true },
);

addEventListener("touchend", (event) => {
  const [began, { clientX, clientY }] = [down, event.changedTouches[0]];
  down = null;
  if (
    !began?.button.isConnected ||
    !event.cancelable ||
    event.timeStamp - began.timeStamp > LONGEST_TAP_MS
  )
    return;
  if (Math.hypot(clientX - began.x, clientY - began.y) > WOBBLE_PX) return;
  event.preventDefault();
  const click = new MouseEvent("click", {
    bubbles: true,
    cancelable: true,
    detail: 1,
    clientX,
    clientY,
  });
  began.button.dispatchEvent(Object.defineProperty(click, "timeStamp", { value: event.timeStamp }));
});
