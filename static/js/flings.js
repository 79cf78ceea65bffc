// Unless its moves are cancelled, Chromium takes a quick drag for a fling, and swallows the next tap.

const WOBBLE_PX = 7;

// For drags that begin on `selector`, wherever its style keeps the page from scrolling.
export function preventFlings(selector) {
  let start = null;

  addEventListener("touchstart", ({ target, touches: [touch] }) => {
    const surface = target.closest?.(selector);
    start = surface && getComputedStyle(surface).touchAction === "none" ? touch : null;
  });

  addEventListener("touchmove", (event) => {
    if (!start || !event.cancelable) return;
    const [{ clientX, clientY }] = event.touches;
    if (Math.hypot(clientX - start.clientX, clientY - start.clientY) >= WOBBLE_PX) event.preventDefault();
  }, { passive: false });
}
