// Undo and Redo, for waiting taps as well as for what the server holds.

import { repeated, reversed } from "./effects.js";
import { announce } from "./notices.js";
import {
  entryOf,
  knownTaps,
  mayHaveArrived,
  ownActions,
  send,
  unshownTaps,
  waitingTaps,
  withdraw,
} from "./outbox.js";
import { overlay, repaint, setAttribute, setHidden, setSpent, setText } from "./overlay.js";
import { msg } from "./words.js";

// Translators: Stands for {action} in “Undo {action}” and the like.
const SOME_ACTION = msg("your last action");

// What was undone on this page, newest last. The server knows nothing of a tap that never left.
let undone = [];

const undoing = (action) => msg("Undo {action}", { action });
const pending = () => unshownTaps().filter((tap) => !tap.isQuiet);
const isUndo = (tap) => tap.order.type === "undo";
const isRedo = (tap) => tap.order.type === "redo" && "entry" in tap.order;

function actionAt(entry, label) {
  const tap = knownTaps().find((each) => entryOf(each) === entry);
  return { entry, label: label ?? tap?.label ?? SOME_ACTION, changes: tap?.changes };
}

// What a run of Undos would take back, newest first.
function actions() {
  const { undoable, arrived, label } = ownActions();
  let found = undoable.map((entry, place) => actionAt(entry, place === 0 ? label : undefined));
  for (const tap of pending()) {
    if (isUndo(tap))
      found = found.filter(
        ({ entry }) => !entry || entry !== (tap.order.entry ?? arrived[tap.order.command]),
      );
    else if (isRedo(tap)) found.unshift(actionAt(tap.order.entry, tap.actionLabel));
    else found.unshift({ entry: entryOf(tap), label: tap.label, changes: tap.changes, tap });
  }
  return found;
}

// For the `replaces` of a tap that is sent in this one's place.
export const inPlaceOf = (tap) => [...(tap.replaces ?? []), tap.order.id];

// Resolves as `send` does.
export async function takeBack(tap) {
  const isInDoubt = mayHaveArrived(tap);
  withdraw(tap);
  if (!isInDoubt) return { result: { undone: null } };
  const about = { label: undoing(tap.label), effects: tap.changes && reversed(tap.changes) };
  return send({ type: "undo", command: tap.order.id }, about);
}

export async function undo(command) {
  const [action] = actions();
  if (!action) return send(command, { label: msg("Undo") });
  const { entry, label, changes, tap } = action;
  const isWaiting = !entry && waitingTaps().includes(tap);
  const offer = isWaiting ? { label, tap } : { label, entry, changes };
  undone.push(offer);
  if (isWaiting) announce(msg("Undone: {action}", { action: label }));
  const about = { label: undoing(label), effects: changes && reversed(changes) };
  const answer = await (isWaiting ? takeBack(tap) : send({ type: "undo", entry }, about));
  if (answer.error) undone = undone.filter((each) => each !== offer);
  repaint();
  return answer;
}

function redoOffer() {
  const [last, served] = [undone.at(-1), ownActions().redo];
  if (last && (last.tap || pending().length)) return last;
  return served && !pending().length ? actionAt(served.entry, served.label) : null;
}

export async function redo() {
  const offer = redoOffer();
  if (!offer) return { error: { message: msg("You have nothing to redo.") } };
  const { entry, label, changes, tap } = offer;
  undone = undone.filter((each) => (tap ? each !== offer : each.entry !== entry));
  if (tap) return send(tap.order, { ...tap, hasWaited: false, replaces: inPlaceOf(tap) });
  return send(
    { type: "redo", entry },
    {
      label: msg("Redo {action}", { action: label }),
      actionLabel: label,
      effects: changes && repeated(changes),
    },
  );
}

// Any new tap ends the offer, as it does on the server.
export const endRedo = () => (undone = []);

// The bar has one for when an Undo leads to a screen with no Undo, as taking back a new cat does.
function redoButtons() {
  const needsTheBar =
    !document.querySelector("main [data-redo]:not(dialog *)") &&
    (undone.length || document.body.dataset.screen === "play");
  return document.querySelectorAll(needsTheBar ? "[data-redo]" : "main [data-redo]");
}

overlay(() => {
  const offer = redoOffer();
  for (const button of offer ? redoButtons() : []) {
    setHidden(button, false);
    setAttribute(button, "aria-label", msg("Redo: {action}", { action: offer.label }));
  }
  if (!pending().length) return;
  const [action] = actions();
  for (const button of document.querySelectorAll("[data-undo]")) {
    setSpent(button, action ? null : msg("You have nothing more to undo."));
    setAttribute(
      button,
      "aria-label",
      action ? msg("Undo: {action}", { action: action.label }) : msg("Undo"),
    );
    setText(button.querySelector("small"), action?.label ?? "");
  }
});
