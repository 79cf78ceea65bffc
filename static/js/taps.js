// Buttons that carry `data-command`. An accepted one gets a `command:done` event.

import { holdFocus } from "./focus.js";
import { foresee, mayBeUsableByNow } from "./instant.js";
import { tell } from "./notices.js";
import { leftWaiting, send } from "./outbox.js";
import { endRedo, redo, undo } from "./undo.js";
import { language, msg } from "./words.js";

const LONGEST_LABEL = 40;

addEventListener(
  "click",
  (event) => {
    const spent = event.target.closest?.("[data-why]");
    if (!spent || mayBeUsableByNow(spent)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    tell(spent.dataset.why);
  },
  true,
);

addEventListener("click", (event) => {
  const button = event.target.closest?.("[data-command]:not(form, textarea, input), [data-redo]");
  if (!button) return;
  event.preventDefault();
  if (!button.hasAttribute("data-redo"))
    return sendFrom(button, JSON.parse(button.dataset.command));
  // The Redo button is about to be hidden, and would lose the focus.
  const restoreFocus = holdFocus();
  track(button, { type: "redo" }, redo());
  restoreFocus();
});

// `about` may give the tap's `label`, and `effects` in place of the element's own.
export function sendFrom(element, command, about = {}) {
  if (command.type === "undo") return track(element, command, undo(command));
  const { order, ...foreseen } = foresee(element, command, about.effects);
  endRedo();
  return track(
    element,
    order,
    send(order, { label: labelOf(element, command), ...about, ...foreseen }),
  );
}

// `data-label`, or else what the control says, less its small print.
export function labelOf(element, command) {
  let words = element.getAttribute("data-label") ?? element.getAttribute("aria-label");
  if (words === null && element.matches("button")) {
    const copy = element.cloneNode(true);
    for (const aside of copy.querySelectorAll("small, [hidden]")) aside.remove();
    words = copy.textContent;
  }
  const type = language === "en" ? command.type.replaceAll("_", " ") : msg("A tap");
  const letters = [
    ...(words?.replace(/\s+/g, " ").trim() || type[0].toUpperCase() + type.slice(1)),
  ];
  return letters.length > LONGEST_LABEL
    ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…`
    : letters.join("");
}

async function track(element, command, outcome) {
  countWaiting(element, +1);
  const answer = await outcome;
  countWaiting(element, -1);
  if (!answer.error) {
    const detail = { command, result: answer.result };
    (element.isConnected ? element : document.body).dispatchEvent(
      new CustomEvent("command:done", { bubbles: true, detail }),
    );
  }
  return answer;
}

export function countWaiting(element, change) {
  const waiting = Number(element.getAttribute("data-js-waiting") ?? 0) + change;
  if (waiting > 0) element.setAttribute("data-js-waiting", waiting);
  else element.removeAttribute("data-js-waiting");
}

// Taps that were still waiting when the page was last left.
for (const { tap, answered } of leftWaiting) {
  const { id, seen, own_ids, ...command } = tap.order;
  const sent = JSON.stringify(command);
  const button = [...document.querySelectorAll("button[data-command]")].find(
    (candidate) => JSON.stringify(JSON.parse(candidate.dataset.command)) === sent,
  );
  if (!button) continue;
  countWaiting(button, +1);
  answered.then(() => countWaiting(button, -1));
}
