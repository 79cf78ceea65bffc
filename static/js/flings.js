// Unless its moves are cancelled, Chromium takes a quick drag for a fling, and swallows the next tap.

const WOBBLE_PX = 7;

// For drags that begin on `selector`, wherever its style keeps the page from scrolling.
export function preventFlings(selector) {
  let start = null;
  let isDrag = false;

  addEventListener("touchstart", ({ target, touches: [touch] }) => {
    const surface = target.closest?.(selector);
    start = surface && getComputedStyle(surface).touchAction === "none" ? touch : null;
    isDrag = false;
  });

  addEventListener(
    "touchmove",
    (event) => {
      if (!start || !event.cancelable) return;
      const [{ clientX, clientY }] = event.touches;
      // It stays a drag when it comes back to its start, as a closed shape does.
      isDrag ||= Math.hypot(clientX - start.clientX, clientY - start.clientY) >= WOBBLE_PX;
      if (isDrag) event.preventDefault();
    },
    { passive: false },
  );
}
