// Tap a ghost, then a square. A tap on an opposing ghost that is out of reach pins a guess.

import { announce, tell } from "../js/notices.js";
import { unshownTaps } from "../js/outbox.js";
import { onScreen } from "../js/screen.js";
import { sendFrom } from "../js/taps.js";
import { msg, msgIn } from "../js/words.js";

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
  const where = { square: chosen, targets: targetsOf(chosen).join(", ") };
  // Translators: The ghost on a square such as b2, and the squares that it can reach.
  if (chosen) announce(msg("{square} chosen. It can go to {targets}.", where));
  else if (document.querySelector('[data-targets]:not([data-targets=""])'))
    tell(msg("That ghost has nowhere to go."));
  else tell(msg("It is not your turn."));
}

addEventListener("click", ({ target }) => {
  const square = target.closest?.("button.square");
  if (!square) return;
  const moved = waitingMove();
  if (moved && ("targets" in square.dataset || square.id === moved.to))
    return tell(msg("You have made your move. Undo takes it back."));
  if ("targets" in square.dataset) return pickUp(square);
  const from = chosen;
  const isInReach = targetsOf(from).includes(square.id);
  choose(null);
  if ("nextGuess" in square.dataset && !isInReach) {
    const colour = square.dataset.nextGuess;
    const about = {
      // Translators: A noun: a guess at the colour of the ghost on a square such as b5.
      label: msg("Guess on {square}", { square: square.id }),
      effects: [{ of: `guess/${square.id}`, to: colour }],
    };
    sendFrom(square, { type: "guess", square: square.id, colour: colour || null }, about);
  } else if (from) {
    // A step against the rules is sent too, since the refusal names the rule.
    const effects = isInReach
      ? [{ of: from, to: square.id, carries: ".piece" }, ...JSON.parse(square.dataset.arrival)]
      : undefined;
    const ends = { start: from, end: square.id };
    const label = msgIn("from one square to another", "{start} to {end}", ends);
    sendFrom(square, { type: "move", from, to: square.id }, { label, effects });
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
