// The playbook editor. Every change is held on the device at once, and then sent to the server,
// which keeps it and answers with the mistakes and the preview.

import "./preview.js";
import "./rows.js";
import { isConnected } from "../../js/connection.js";
import { tell } from "../../js/notices.js";
import { openPanel } from "../../js/panels.js";
import { countWaiting, sendFrom } from "../../js/taps.js";
import { forget, hold, newVisit, send, unsentChanges } from "./drafts.js";
import { editor, fieldsNow, form, morphTo, noteFolds, replaceWith, showMistakes } from "./form.js";
import { returnToPlace } from "./place.js";

const { url } = document.body.dataset;
const PAUSE_MS = 350;
const RETRY_MS = 3000;
const NOTICE_MS = 8000;
const EVERY_FIELD = "*";

const query = new URLSearchParams(location.search);
const review = () => document.getElementById("review");

const change = { visit: newVisit(), step: 0, base: editor.dataset.base };
// An earlier visit's change that the server would not keep. This visit's first one replaces it.
let refused = null;
let timer = null;
let requests = Promise.resolve();
let rowChanges = 0;
let isBehind = false;
let isSaving = false;
// The last change is in neither the server's storage nor the browser's.
let isOnlyHere = false;

function notify(name, isSo) {
  document.getElementById(`notice-${name}`).hidden = !isSo;
}

function notifyBriefly(name) {
  notify(name, true);
  setTimeout(notify, NOTICE_MS, name, false);
}

const isNotified = (name) => !document.getElementById(`notice-${name}`).hidden;

function notifyOf({ html, error, crossed, unkept }) {
  isBehind = !html && !error;
  notify("unreached", isBehind && !isNotified("unsaved"));
  if (error) tell(error.message);
  if (isBehind) return;
  notify("unsaved", false);
  notify("unkept", unkept);
  document.getElementById("why-unkept").textContent = unkept ?? "";
  if (crossed) notifyBriefly("crossed");
}

function noteChange() {
  noteFolds();
  change.step += 1;
  isOnlyHere = !hold({ ...change, fields: fieldsNow() });
  if (change.step > 1) return;
  if (refused && !isOnlyHere) forget(refused);
  history.replaceState(history.state, "", `?draft=${change.visit}`);
}

// One request at a time. Resolves with the server's answer.
function refresh(withReview = false) {
  clearTimeout(timer);
  timer = null;
  const answered = requests.then(async () => {
    const [rows, step] = [rowChanges, change.step];
    const flags = { review: withReview || review().open };
    const answer = await send({ ...change, fields: fieldsNow() }, flags);
    if (answer.isKept && step === change.step) isOnlyHere = false;
    notify("unheld", isOnlyHere && !answer.isKept);
    notifyOf(answer);
    if (isBehind) timer ??= setTimeout(refresh, RETRY_MS);
    // An answer about other rows would undo what was just added or moved.
    else if (rows !== rowChanges) timer ??= setTimeout(refresh);
    else if (answer.html) await morphTo(answer.html);
    return answer;
  });
  requests = answered.catch(reportError);
  return answered;
}

const refreshSoon = () => (timer ??= setTimeout(refresh, PAUSE_MS));

function changed() {
  noteChange();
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
  if (change.step) noteChange();
  const { html, error } = await refresh(true);
  countWaiting(button, -1);
  if (html && !showMistakes()) openPanel(review());
  if (html || error) return;
  notify("unsaved", true);
  notify("unreached", false);
}

async function confirm(button) {
  if (isSaving) return;
  isSaving = true;
  const { step } = change;
  const { error } = await sendFrom(button, JSON.parse(button.dataset.order));
  isSaving = false;
  if (error) return refresh();
  if (step !== change.step) return;
  // The table has it now, even if there was no room for it as a draft.
  if (refused) forget(refused);
  forget(change);
  isOnlyHere = false;
  location.replace(`${url}playbooks/`);
}

// Asks first, since without the server the browser would leave the page for an error.
async function sendTo(route) {
  if (!(await refresh()).html) return tell(document.getElementById("notice-unreached").textContent);
  form().action = `${url}playbook-editor/${route}${location.search}`;
  form().submit();
}

// The page is older than a change that this device still holds.
async function catchUpWith(unsent) {
  editor.hidden = true;
  const answer = await send(unsent, { late: true });
  if (answer.isKept) return location.reload();
  notifyOf(answer);
  if (isBehind) return setTimeout(start, RETRY_MS);
  if (!answer.html) return;
  refused = unsent;
  // If the page's version has another visit's changes, the form no longer follows from it.
  if (!change.base.startsWith(`${unsent.visit}.`)) change.base = unsent.base;
  await replaceWith(answer.html);
  editor.hidden = false;
}

function isOfThisDraft({ visit, base }) {
  if (visit === query.get("draft")) return true;
  return Boolean(change.base) && (base === change.base || change.base.startsWith(`${visit}.`));
}

// An offline copy of this page may show an older version of the draft.
function awaitServer() {
  editor.hidden = true;
  notifyOf({});
  addEventListener("connection:changed", () => isConnected() && location.reload());
}

async function start() {
  if (query.has("draft") && !editor.hasAttribute("data-js-fresh")) return awaitServer();
  const unsent = unsentChanges().find(isOfThisDraft);
  if (unsent) await catchUpWith(unsent);
  else if (editor.hidden) location.replace(`${url}playbooks/`);
  else if (change.base && !query.has("draft")) notifyBriefly("resumed");
  returnToPlace();
  // On a phone, the chosen portrait may be far along its row.
  const chosen = editor.querySelector(".portraits > :has(:checked)");
  chosen?.parentElement.scrollBy(chosen.getBoundingClientRect().left - innerWidth / 2, 0);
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
addEventListener("visibilitychange", () => document.hidden && timer && refresh());
addEventListener("beforeunload", (event) => isOnlyHere && event.preventDefault());

const opened = start();
if (query.has("review")) save(document.getElementById("save"));
