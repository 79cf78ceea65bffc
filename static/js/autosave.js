// A field with `data-saved` (the server's text, as JSON) saves itself as it is typed. Each save
// says what it was based on, so the server can keep what someone else wrote meanwhile.
//
// Typed words are always in one of three places: a draft on the shelf, a tap in the outbox, or
// among the unsent words. The field shows the newest of the first two, or else the server's text.

import { amend, mayHaveArrived, send, unshownTaps, waitingTaps } from "./outbox.js";
import { keepWhen, onScreen } from "./screen.js";
import { shelf } from "./shelf.js";
import { countWaiting } from "./taps.js";
import { forgetUnsent } from "./unsent.js";
import { msg } from "./words.js";

const PAUSE_MS = 600;
// By command, since a field can come to stand for another cat's text.
const drafts = shelf("draft");
// What the next save of an edit is based on, and whether the last one was refused.
const edits = new Map();
let timer;

const fields = () => [...document.querySelectorAll("[data-saved]")];
const fieldFor = (command) => fields().find((field) => field.dataset.command === command);
const newestText = (field) =>
  drafts.get(field.dataset.command)?.text ??
  unshownTaps().findLast((tap) => tap.saves === field.dataset.command)?.order.text ??
  JSON.parse(field.dataset.saved);

function beginEdit(field) {
  const { command } = field.dataset;
  if (!edits.has(command))
    edits.set(command, {
      id: `${Date.now()}-${command}`,
      base: drafts.get(command)?.base ?? newestText(field),
    });
  return edits.get(command);
}

addEventListener("focusin", ({ target }) => target.matches?.("[data-saved]") && beginEdit(target));

addEventListener("input", ({ target: field }) => {
  if (!field.matches?.("[data-saved]")) return;
  const label = field.labels[0]?.querySelector(".caption")?.textContent;
  drafts.set(field.dataset.command, {
    base: beginEdit(field).base,
    text: field.value,
    label: field.dataset.label || label,
  });
  clearTimeout(timer);
  timer = setTimeout(saveAll, PAUSE_MS);
});

function saveAll() {
  clearTimeout(timer);
  for (const [command, draft] of drafts.entries()) save(command, draft);
}

async function save(command, { base, text, label = msg("Notes") }) {
  const waiting = waitingTaps().findLast((tap) => tap.saves === command);
  const showsWords = () => fieldFor(command) === document.activeElement;
  const joinsIt = waiting && !mayHaveArrived(waiting) && waiting.order.text === base;
  if (joinsIt) amend(waiting, { text }, { words: text });
  const outcome =
    joinsIt ||
    send(
      { ...JSON.parse(command), base, text },
      {
        label,
        words: text,
        saves: command,
        edit: edits.get(command)?.id,
        isQuiet: true,
        showsWords,
      },
    );
  drafts.remove(command);
  if (edits.has(command)) edits.get(command).base = text;
  if (joinsIt) return;
  const field = fieldFor(command);
  if (field) countWaiting(field, +1);
  const { error } = await outcome;
  if (field) countWaiting(field, -1);
  if (!error && edits.get(command)?.wasRefused) {
    edits.get(command).wasRefused = false;
    forgetUnsent(edits.get(command).id);
  }
  showTexts();
}

// What follows a refused save must rest on the text before it, or the server would take the
// refused words for something that another writer had deleted.
addEventListener("tap:refused", ({ detail: { tap } }) => {
  if (!tap.saves) return;
  const { base } = tap.order;
  const next = waitingTaps().find((each) => each.saves === tap.saves);
  if (next) amend(next, { base });
  const edit = edits.get(tap.saves);
  if (edit) Object.assign(edit, { wasRefused: true }, next ? {} : { base });
  const draft = drafts.get(tap.saves);
  if (draft && !next) drafts.set(tap.saves, { ...draft, base });
});

function showTexts() {
  for (const [command, { wasRefused }] of edits) {
    const isUnsaved = drafts.get(command) || waitingTaps().some((tap) => tap.saves === command);
    if (isUnsaved || fieldFor(command) === document.activeElement) continue;
    edits.delete(command);
    if (wasRefused) dispatchEvent(new Event("text:lost"));
  }
  for (const field of fields()) {
    if (edits.has(field.dataset.command) && field === document.activeElement) continue;
    const text = newestText(field);
    if (field.value !== text) field.value = text;
    if (field === document.activeElement) beginEdit(field);
  }
}

keepWhen((field, fresh) => {
  if (!field.hasAttribute("data-saved")) return false;
  // Whoever is typing must not carry on in another cat's text.
  if (field.dataset.command !== fresh.dataset.command) return void field.closest("dialog")?.close();
  field.dataset.saved = fresh.dataset.saved;
  return true;
});

addEventListener("focusout", ({ target }) => {
  if (!target.matches?.("[data-saved]")) return;
  setTimeout(() => {
    saveAll();
    showTexts();
  });
});
addEventListener("pagehide", saveAll);
addEventListener("text:save", saveAll);
document.addEventListener("visibilitychange", saveAll);

// What was typed just before the browser died.
saveAll();
onScreen(showTexts);
