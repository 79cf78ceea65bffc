// Keeps the place of someone on a keyboard or a screen reader while the page changes under them.

// No text fields: focus on one would raise a phone's keyboard unasked.
const CONTROLS = "button, a[href], summary, [type=checkbox], [type=radio], [tabindex='0']";

function isReachable(element) {
  const isBehindPanel = document.querySelector("dialog[open]") && !element.closest("dialog[open]");
  return !isBehindPanel && element.getClientRects().length > 0 && !element.disabled;
}

const identity = (element) =>
  element.id ||
  [
    element.ariaLabel ?? element.textContent,
    element.dataset.command,
    element.dataset.open,
    element.name,
    element.value,
  ].join();

const controlsIn = (box) => [...box.querySelectorAll(CONTROLS)];

// Notes where focus is. The function it returns puts focus back there, should it have been lost.
export function holdFocus() {
  const held = document.activeElement;
  if (!held || held === document.body) return () => {};
  const was = identity(held);
  const surroundings = [];
  for (let box = held.parentElement; box; box = box.parentElement) surroundings.push(box);
  const before = controlsIn(document);

  // An update may have rebuilt the control, or turned its element into its neighbour.
  const sameControl = () =>
    [held, ...controlsIn(document)].find(
      (control) => identity(control) === was && isReachable(control),
    );

  function nearestControl() {
    for (const box of surroundings) {
      const controls = controlsIn(box);
      const place = before
        .slice(0, Math.max(before.indexOf(held), 0))
        .filter((each) => box.contains(each)).length;
      const nearest =
        controls.slice(place).find(isReachable) ?? controls.reverse().find(isReachable);
      if (nearest) return nearest;
    }
  }

  return () => {
    const now = document.activeElement;
    const isLost = now === document.body || !isReachable(now);
    if (isLost) (sameControl() ?? nearestControl())?.focus({ preventScroll: true });
    else if (now === held && held.matches(CONTROLS) && identity(held) !== was)
      sameControl()?.focus({ preventScroll: true });
  };
}
