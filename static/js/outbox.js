// Taps wait here, on the device, until the server has answered. They go one at a time, in order,
// each with an id of its own, so that sending one again can never count twice.
//
// A tap is its `order`, which is what the server gets, and what this device knows about it:
//   label     its name, for the waiting list and for Undo
//   effects   what it is foreseen to do (see effects.js), and `changes`, what that came to
//   words     what was typed for it, to offer back
//   isQuiet   it is an autosave, which Undo passes over
//   replaces  the ids of taps that are being undone. If such an undo fails, this one must not count too
//   wasTried  it may have arrived
//   entry     the version that it made, once it is answered

import { catchUp, isConnected, isOffline, leave, take } from "./connection.js";
import { tell } from "./notices.js";
import { post } from "./posting.js";
import { askingNow, shownVersion } from "./screen.js";
import { shelf } from "./shelf.js";
import { msg } from "./words.js";

const REMEMBERED = 20;
const UNDONE = { error: { code: "undone", message: msg("It was undone.") } };

const stored = shelf("outbox");
const memory = shelf("answered");
const outcomes = new Map();
// Version 0.1.0 stored the order alone.
const queue = stored
  .entries()
  .map(([key, tap]) => (tap.order ? tap : { key, order: tap, wasTried: true }));
export const leftWaiting = queue.map((tap) => ({ tap, answered: outcomeOf(tap) }));
let answered = memory.get("taps") ?? [];
let lastStamp = Math.max(0, ...queue.map(({ key }) => parseInt(key, 10)));
let sending = false;
let failures = 0;
let wake = () => {};

// `crypto.randomUUID` does not exist on plain HTTP.
const randomText = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
const ownIds = memory.get("own-ids") ?? `${randomText()}-`;
memory.set("own-ids", ownIds);

export const waitingTaps = () => queue;
export const knownTaps = () => [...answered, ...queue];
export const isStuck = () => failures > 0;

let own = { text: "", actions: null };
// What the screen says of this seat's actions: see `_own_actions` in sessions/screens/context.py.
export function ownActions() {
  const text =
    document.getElementById("own-actions")?.dataset.actions ?? '{"arrived":{},"undoable":[]}';
  if (text !== own.text) own = { text, actions: JSON.parse(text) };
  return own.actions;
}

export const entryOf = (tap) => tap.entry ?? ownActions().arrived[tap.order.id];

// The taps that the server's last screen does not include, oldest first.
export const unshownTaps = () => knownTaps().filter((tap) => !(entryOf(tap) <= shownVersion()));

function outcomeOf(tap) {
  return new Promise((resolve) => outcomes.set(tap.key, resolve));
}

// Resolves with `{result}` once the screen shows the outcome, or with `{error}`.
export function send(command, about = {}) {
  const order = { seen: shownVersion(), ...command, id: ownIds + randomText(), own_ids: ownIds };
  lastStamp = Math.max(lastStamp + 1, Date.now());
  const tap = { ...about, order, key: `${lastStamp}-${order.id}`, wasTried: !sending };
  stored.set(tap.key, tap);
  queue.push(tap);
  const outcome = outcomeOf(tap);
  if (!tap.isQuiet) dispatchEvent(new Event("tap:sent"));
  flush();
  changed();
  return outcome;
}

// Another tab of this device may have sent it.
export const mayHaveArrived = (tap) => tap.wasTried || stored.get(tap.key)?.wasTried !== false;

// Only for a tap that cannot have arrived.
export function amend(tap, changes, about = {}) {
  Object.assign(tap.order, changes);
  stored.set(tap.key, Object.assign(tap, about));
}

export function withdraw(tap) {
  remove(tap)(UNDONE);
  changed();
}

// Returns the function that passes the answer to the sender.
function remove(tap) {
  queue.splice(queue.indexOf(tap), 1);
  stored.remove(tap.key);
  const resolve = outcomes.get(tap.key);
  outcomes.delete(tap.key);
  return resolve;
}

export async function flush() {
  if (sending) return;
  sending = true;
  while (queue.length) {
    const [tap] = queue;
    if (!tap.wasTried && !claim(tap)) continue;
    const askedAt = askingNow();
    const answer = await post(tap, askedAt.stamp);
    failures = answer ? 0 : failures + 1;
    const shown = answer?.screen && take(answer.screen, askedAt);
    if (answer && queue.includes(tap)) settle(tap, answer, shown);
    if (!shown) changed();
    if (!answer) await pause(Math.min(150 * 2 ** failures, 3000));
  }
  failures = 0;
  sending = false;
}

// Read again from storage, where another tab may have changed, delivered or undone it.
function claim(tap) {
  const now = stored.get(tap.key);
  if (now) stored.set(tap.key, Object.assign(tap, now, { wasTried: true }));
  else withdraw(tap);
  return Boolean(now);
}

async function settle(tap, answer, shown) {
  if (answer.error?.code === "no_seat") leave();
  if (answer.error) {
    tell(
      tap.label && tap.hasWaited
        ? msg("{place}: {cause}", { place: tap.label, cause: answer.error.message })
        : answer.error.message,
    );
    return refuse(tap, answer);
  }
  const resolve = remove(tap);
  remember({ ...tap, entry: answer.entry, words: undefined });
  await shown;
  await catchUp(answer.entry);
  changed();
  resolve(answer);
}

function refuse(tap, answer) {
  const resolve = remove(tap);
  dispatchEvent(new CustomEvent("tap:refused", { detail: { tap, error: answer.error } }));
  resolve(answer);
  const stillStands = tap.order.type === "undo" && tap.order.command;
  for (const other of queue.filter(
    ({ replaces }) => stillStands && replaces?.includes(stillStands),
  ))
    refuse(other, answer);
}

// Undo needs to know what a tap did, and a screen from the offline copy may be older than it.
function remember(tap) {
  const isReplaced = (old) => tap.isQuiet && old.saves === tap.saves;
  answered = [...answered.filter((old) => !isReplaced(old)), tap].slice(-REMEMBERED);
  memory.set("taps", answered);
}

// After a backup is restored, those versions belong to another history.
function forgetWhatIsAhead() {
  answered = answered.filter((tap) => tap.entry <= shownVersion());
  memory.set("taps", answered);
  changed();
}

let lastVersion = shownVersion();
addEventListener("screen:updated", () => {
  if (shownVersion() < lastVersion) forgetWhatIsAhead();
  lastVersion = shownVersion();
});

const pause = (delay) =>
  new Promise((resolve) => {
    wake = resolve;
    setTimeout(resolve, delay);
  });

const changed = () => dispatchEvent(new Event("outbox:changed"));

// The first screen from the server includes every tap that was answered before this page.
const fromBefore = new Set(answered);
addEventListener("connection:changed", () => {
  if (!isOffline()) wake();
  if (!isConnected() || !fromBefore.size) return;
  answered = answered.filter((tap) => !fromBefore.has(tap) || tap.entry <= shownVersion());
  fromBefore.clear();
  changed();
});
