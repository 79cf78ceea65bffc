// The playbook editor. Every change is kept on the device at once, and then shown to the server,
// which answers with the mistakes and the preview.

import "./preview.js";
import "./rows.js";
import { isConnected } from "../../js/connection.js";
import { tell } from "../../js/notices.js";
import { openPanel } from "../../js/panels.js";
import { countWaiting, sendFrom } from "../../js/taps.js";
import { allDrafts, closeIfSaved, draftCalled, keep, newId } from "./drafts.js";
import { editor, fieldsNow, form, morphTo, rendered, replaceWith, showMistakes } from "./form.js";

const { url } = document.body.dataset;
const PAUSE_MS = 350;
const RETRY_MS = 3000;
const NOTICE_MS = 8000;
const EVERY_FIELD = "*";

const query = new URLSearchParams(location.search);
const review = () => document.getElementById("review");

// As this tab last read or wrote it. Null until something is changed.
let draft = null;
let timer = null;
let requests = Promise.resolve();
let rowChanges = 0;
let isBehind = false;
let isSaving = false;

function notify(name, isSo) {
  document.getElementById(`notice-${name}`).hidden = !isSo;
}

function notifyBriefly(name) {
  notify(name, true);
  setTimeout(notify, NOTICE_MS, name, false);
}

function noteReached(isReached) {
  isBehind = !isReached;
  notify("unreached", isBehind && document.getElementById("notice-unsaved").hidden);
  if (isReached) notify("unsaved", false);
}

function adopt(kept) {
  draft = kept;
  history.replaceState(history.state, "", `?draft=${draft.id}`);
}

function keepDraft() {
  const stored = draft && draftCalled(draft.id);
  const isOvertaken = stored && stored.fields !== draft.fields;
  if (isOvertaken) notifyBriefly("forked");
  const next = {
    id: draft && !isOvertaken ? draft.id : newId(),
    name: form().elements.name.value,
    fields: fieldsNow(),
    folds: [...form().querySelectorAll("details[open]")].map(({ id }) => id),
  };
  const isKept = keep(next);
  notify("unkept", !isKept);
  if (isKept && next.id !== draft?.id) adopt(next);
  else if (isKept) draft = next;
}

// One request at a time. Resolves with whether the server answered.
function refresh(withReview = false) {
  clearTimeout(timer);
  timer = null;
  const answered = requests.then(async () => {
    const rows = rowChanges;
    const { html, error } = await rendered(fieldsNow(), withReview || review().open);
    noteReached(html || error);
    if (error) tell(error.message);
    else if (!html) timer ??= setTimeout(refresh, RETRY_MS);
    // An answer about other rows would undo what was just added or moved.
    else if (rows === rowChanges) await morphTo(html);
    else timer ??= setTimeout(refresh);
    return { html, error };
  });
  requests = answered.catch(reportError);
  return answered;
}

const refreshSoon = () => (timer ??= setTimeout(refresh, PAUSE_MS));

function changed() {
  keepDraft();
  refreshSoon();
}

function reach(name) {
  const { reached } = form().elements;
  if (reached.value.split(" ").includes(name)) return;
  reached.value = `${reached.value} ${name}`.trim();
}

async function save(button) {
  if (button.hasAttribute("data-js-waiting")) return;
  countWaiting(button, +1);
  await opened;
  if (editor.hidden) return countWaiting(button, -1);
  reach(EVERY_FIELD);
  if (draft) keepDraft();
  const { html, error } = await refresh(true);
  countWaiting(button, -1);
  if (html && !showMistakes()) openPanel(review());
  if (html || error) return;
  notify("unsaved", true);
  noteReached(false);
}

async function confirm(button) {
  if (isSaving) return;
  isSaving = true;
  keepDraft();
  const savesDraft = draft ?? {};
  const { error } = await sendFrom(button, JSON.parse(button.dataset.order), { savesDraft });
  isSaving = false;
  if (error) return refresh();
  closeIfSaved(savesDraft);
  if (review().open || fieldsNow() === savesDraft.fields) location.replace(`${url}playbooks/`);
}

// Asks first, since without the server the browser would leave the page for an error.
async function sendTo(route) {
  if (!(await refresh()).html) return tell(document.getElementById("notice-unreached").textContent);
  form().action = `${url}playbook-editor/${route}${location.search}`;
  form().submit();
}

async function restore(kept) {
  editor.hidden = true;
  adopt(kept);
  const { html, error } = await rendered(kept.fields);
  noteReached(html || error);
  if (error) return tell(error.message);
  if (!html) return setTimeout(restore, RETRY_MS, kept);
  await replaceWith(html);
  if (kept.folds)
    for (const fold of form().querySelectorAll("details")) fold.open = kept.folds.includes(fold.id);
  editor.hidden = false;
  if (query.has("review")) save(document.getElementById("save"));
}

// The table and the slug, without the edition.
const originOf = (fields) => new URLSearchParams(fields).get("origin")?.replace(/[^/]*$/, "");

function start() {
  if (query.has("draft")) {
    const kept = draftCalled(query.get("draft"));
    return kept ? restore(kept) : location.replace(`${url}playbooks/`);
  }
  const origin = originOf(fieldsNow());
  const unfinished = allDrafts().find((it) => !it.isClosed && originOf(it.fields) === origin);
  if (!origin || !unfinished) return;
  notifyBriefly("resumed");
  return restore(unfinished);
}

editor.addEventListener("input", changed);
editor.addEventListener("submit", (event) => event.preventDefault());
editor.addEventListener("focusout", ({ target: field }) => {
  // Only an empty field can have a mistake that is still held back.
  if (!field.name || (field.value && !field.matches("[name$=choices]"))) return;
  reach(field.name);
  refreshSoon();
});
addEventListener("rows:changed", () => {
  rowChanges += 1;
  changed();
});
addEventListener("click", ({ target }) => {
  const button = target.closest?.("button");
  if (button?.id === "save") save(button);
  if (button?.dataset.order) confirm(button);
  if (button?.dataset.sendTo) sendTo(button.dataset.sendTo);
});
addEventListener("screen:updated", () => review().open && !isSaving && refreshSoon());
addEventListener("connection:changed", () => {
  if (isBehind && isConnected() && !editor.hidden) refresh();
});
addEventListener("beforeunload", (event) => {
  if (!document.getElementById("notice-unkept").hidden && !review().open) event.preventDefault();
});

const opened = Promise.resolve(start()).then(() => {
  // On a phone, the chosen portrait may be far along its row.
  const chosen = editor.querySelector(".portraits > :has(:checked)");
  chosen?.parentElement.scrollTo(chosen.offsetLeft - innerWidth / 2, 0);
});
