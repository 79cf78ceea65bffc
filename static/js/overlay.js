// What waiting taps change on the page, laid over the server's screen and lifted before each
// update, so that the next screen always lands on the server's own markup.

const painters = [];
let restorers = [];
let isLifted = false;

export function setAttribute(element, name, value) {
  const was = element.getAttribute(name);
  const set = (to) =>
    to === null ? element.removeAttribute(name) : element.setAttribute(name, to);
  if (was === value) return;
  restorers.push(() => set(was));
  set(value);
}

export const setHidden = (element, isHidden) =>
  setAttribute(element, "hidden", isHidden ? "" : null);

export function setText(element, text) {
  const was = element.textContent;
  if (was === text) return;
  // Replacing a child would have the browser check every `:has()` rule above it.
  const holder = element.childNodes.length === 1 ? element.firstChild : element;
  restorers.push(() => (holder.textContent = was));
  holder.textContent = text;
}

export function append(parent, child) {
  restorers.push(() => child.remove());
  parent.append(child);
}

// With a reason, a button looks spent and says why. With null it can be used.
export function setSpent(button, why) {
  setAttribute(button, "data-why", why);
  setAttribute(button, "aria-disabled", why && "true");
}

function lift() {
  for (const restore of restorers.reverse()) restore();
  restorers = [];
}

export function repaint() {
  if (isLifted) return;
  lift();
  for (const paint of painters) paint();
}

// `paint` may change the page only through the functions above.
export function overlay(paint) {
  painters.push(paint);
  repaint();
}

export function withoutOverlay(work) {
  lift();
  const made = work();
  repaint();
  return made;
}

addEventListener("screen:updating", () => {
  lift();
  isLifted = true;
});
addEventListener("screen:updated", () => {
  isLifted = false;
  repaint();
});
addEventListener("outbox:changed", repaint);
