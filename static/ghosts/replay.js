// Steps through a finished match. The page holds its setup and its moves.

import { announce } from "../js/notices.js";
import { keepWhen, onScreen } from "../js/screen.js";
import { msg, msgIn } from "../js/words.js";

let shown = null;

const byId = (id) => document.getElementById(id);

function load() {
  const replay = document.querySelector(".replay");
  if (!replay || replay === shown?.replay) return;
  const setup = [...replay.querySelectorAll(".square:has(.piece)")].map((square) => [
    square.id,
    {
      piece: square.querySelector(".piece"),
      words: square.querySelector(".occupant"),
    },
  ]);
  const moves = replay.dataset.moves
    .split(" ")
    .filter(Boolean)
    .map((move) => move.split("-"));
  shown = { replay, setup, moves };
  showStep(moves.length);
}

function showStep(wanted) {
  const { replay, setup, moves } = shown;
  const step = Math.max(0, Math.min(wanted, moves.length));
  const board = new Map(setup);
  let caption = msgIn("ghosts", "The setup");
  for (const [index, [from, to]] of moves.slice(0, step).entries()) {
    const move = { number: index + 1, total: moves.length, start: from, end: to };
    caption = board.has(to)
      ? msg("Move {number} of {total}: {start} takes {end}", move)
      : msg("Move {number} of {total}: {start} to {end}", move);
    board.set(to, board.get(from)).delete(from);
  }
  for (const square of replay.querySelectorAll(".square")) {
    const ghost = board.get(square.id);
    square.querySelector(".piece")?.remove();
    square.querySelector(".occupant")?.remove();
    if (ghost) {
      square.append(ghost.piece);
      square.querySelector(".unseen").append(ghost.words);
    }
    square.classList.toggle("last", moves[step - 1]?.includes(square.id) ?? false);
  }
  byId("replay-step").value = step;
  byId("replay-caption").textContent = caption;
  return caption;
}

addEventListener(
  "input",
  ({ target }) => target.id === "replay-step" && showStep(target.valueAsNumber),
);
addEventListener("click", ({ target }) => {
  const button = target.closest?.("[data-step]");
  if (button) announce(showStep(byId("replay-step").valueAsNumber + Number(button.dataset.step)));
});

keepWhen((old, fresh) => old.matches?.(".replay") && old.id === fresh.id);
onScreen(load);
