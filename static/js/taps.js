// Buttons and forms that carry `data-command`. An accepted one gets a `command:done` event.

import { readFields } from "./fields.js";
import { tell } from "./notices.js";
import { leftWaiting, send } from "./outbox.js";

addEventListener("click", (event) => {
  const spent = event.target.closest?.("[data-why]");
  if (!spent) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  tell(spent.dataset.why);
}, true);

addEventListener("click", (event) => {
  const button = event.target.closest?.("[data-command]:not(form, textarea, input)");
  if (!button) return;
  event.preventDefault();
  // Its style keeps fingers off a button that has only just appeared; this keeps a doubled Enter off.
  if (button.matches(".settling") && button.getAnimations().length) return;
  sendFrom(button, JSON.parse(button.dataset.command));
});

addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.hasAttribute("data-command")) return;
  event.preventDefault();
  if (form.hasAttribute("data-js-waiting")) return;
  const command = JSON.parse(form.getAttribute("data-command"));
  const { error } = await sendFrom(form, { ...command, ...readFields(form, event.submitter) });
  // A refused form keeps what was typed.
  if (error || form.hasAttribute("data-stay")) return;
  HTMLFormElement.prototype.reset.call(form);
  form.closest("dialog")?.close();
});

export async function sendFrom(element, command) {
  countWaiting(element, +1);
  const answer = await send(command);
  countWaiting(element, -1);
  if (!answer.error) {
    const detail = { command, result: answer.result };
    (element.isConnected ? element : document.body).dispatchEvent(
      new CustomEvent("command:done", { bubbles: true, detail }),
    );
  }
  return answer;
}

function countWaiting(element, change) {
  const waiting = Number(element.getAttribute("data-js-waiting") ?? 0) + change;
  if (waiting > 0) element.setAttribute("data-js-waiting", waiting);
  else element.removeAttribute("data-js-waiting");
}

// Taps that were still waiting when the page was last left.
for (const { order, answered } of leftWaiting) {
  const { id, seen, ...command } = order;
  const sent = JSON.stringify(command);
  const button = [...document.querySelectorAll("button[data-command]")].find(
    (candidate) => JSON.stringify(JSON.parse(candidate.dataset.command)) === sent,
  );
  if (!button) continue;
  countWaiting(button, +1);
  answered.then(() => countWaiting(button, -1));
}
