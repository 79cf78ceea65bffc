// Tap a ghost, then a square. A tap on an opposing ghost that is out of reach pins a guess.

import { announce, tell } from "../js/notices.js";
import { unshownTaps } from "../js/outbox.js";
import { onScreen } from "../js/screen.js";
import { sendFrom } from "../js/taps.js";

const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -6, ArrowDown: 6 };

let chosen = null;

const squares = () => [...document.querySelectorAll("button.square")];
const targetsOf = (name) =>
  document.getElementById(name)?.dataset.targets?.split(" ").filter(Boolean) ?? [];
// The squares still offer the moves of the server's last screen.
const waitingMove = () =>
  unshownTaps().find((tap) => tap.order.type === "move" && tap.effects)?.order;

function choose(name) {
  const targets = targetsOf(name);
  chosen = targets.length ? name : null;
  for (const square of squares()) {
    square.toggleAttribute("data-js-chosen", square.id === chosen);
    square.toggleAttribute("data-js-target", targets.includes(square.id));
  }
}

function pickUp(square) {
  if (square.id === chosen) return choose(null);
  choose(square.id);
  if (chosen) announce(`${chosen} chosen. It can go to ${targetsOf(chosen).join(", ")}.`);
  else if (document.querySelector('[data-targets]:not([data-targets=""])'))
    tell("That ghost has nowhere to go.");
  else tell("It is not your turn.");
}

addEventListener("click", ({ target }) => {
  const square = target.closest?.("button.square");
  if (!square) return;
  const moved = waitingMove();
  if (moved && ("targets" in square.dataset || square.id === moved.to))
    return tell("You have made your move. Undo takes it back.");
  if ("targets" in square.dataset) return pickUp(square);
  const from = chosen;
  const isInReach = targetsOf(from).includes(square.id);
  choose(null);
  if ("nextGuess" in square.dataset && !isInReach) {
    const colour = square.dataset.nextGuess;
    const about = {
      label: `Guess on ${square.id}`,
      effects: [{ of: `guess/${square.id}`, to: colour }],
    };
    sendFrom(square, { type: "guess", square: square.id, colour: colour || null }, about);
  } else if (from) {
    // A step against the rules is sent too, since the refusal names the rule.
    const effects = isInReach
      ? [{ of: from, to: square.id, carries: ".piece" }, ...JSON.parse(square.dataset.arrival)]
      : undefined;
    sendFrom(
      square,
      { type: "move", from, to: square.id },
      { label: `${from} to ${square.id}`, effects },
    );
  }
});

addEventListener("keydown", (event) => {
  if (!event.target.matches?.("button.square")) return;
  if (event.key === "Escape") choose(null);
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  const all = squares();
  all[all.indexOf(event.target) + ARROWS[event.key]]?.focus();
});

onScreen(() => choose(chosen));
