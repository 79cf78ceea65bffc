// The editor's first screen: this seat's drafts, and playbooks from a file or another table.

import { isConnected } from "../../js/connection.js";
import { announce, tell } from "../../js/notices.js";
import { countWaiting, sendFrom } from "../../js/taps.js";
import { MOST_BYTES, posted, showFault } from "../sheet/upload.js";
import { newVisit, post, send, unsentChanges } from "./drafts.js";

const { url } = document.body.dataset;
const byId = (id) => document.getElementById(id);

const shown = new Map();
const unreached = () => byId("unreached").content.textContent;

// Null if the server is out of reach.
async function fetched(path) {
  const response = await fetch(url + path).catch(() => null);
  return response?.ok ? response.text().catch(() => null) : null;
}

// A list that has not changed is left alone, since a finger may be on it.
function fill(id, text) {
  if (shown.get(id) === text) return;
  shown.set(id, text);
  const target = byId(id);
  if (text.trim()) htmx.swap({ text, target, sourceElement: target, swap: "innerHTML settle:0" });
  else target.replaceChildren();
}

function unsentNotice({ visit }, reason) {
  const notice = byId("unsent-draft").content.cloneNode(true);
  if (reason) notice.querySelector("[data-reason]").textContent = reason;
  notice.querySelector("a").href = `${url}playbook-editor/?draft=${visit}`;
  return notice;
}

async function sendUnsent() {
  const notices = [];
  for (const change of unsentChanges()) {
    const { isKept, crossed, unkept, error } = await send(change, { late: true });
    if (!isKept) notices.push(unsentNotice(change, unkept ?? error?.message));
    if (!crossed) continue;
    byId("notice-crossed").hidden = false;
    byId("earlier-drafts").open = true;
  }
  byId("unsent-drafts").replaceChildren(...notices);
}

async function showDrafts() {
  await sendUnsent();
  const html = await fetched("playbooks/drafts");
  if (html === null) return;
  for (const list of new DOMParser().parseFromString(html, "text/html").body.children)
    fill(list.id, list.innerHTML);
}

async function showElsewhere() {
  const html = await fetched("playbooks/elsewhere");
  if (html !== null) fill("elsewhere", html);
}

async function putAway(button) {
  const answer = await post("playbooks/put-away", `draft=${button.dataset.putAway}`);
  if (!answer.is_closed) return tell(answer.error?.message ?? unreached());
  await showLists();
  byId("earlier-drafts").querySelector("summary").focus({ preventScroll: true });
}

async function openInEditor(fields) {
  const visit = newVisit();
  const { isKept, unkept, error } = await send({ visit, step: 1, base: "", fields });
  if (isKept) location.assign(`${url}playbook-editor/?draft=${visit}&review`);
  else showFault(unkept ?? error?.message ?? unreached());
}

// What would replace a playbook, or is not this seat's to add, opens in the editor first.
async function bringIn(file, control) {
  byId("upload-fault").replaceChildren();
  if (file.size > MOST_BYTES) {
    const message = byId("too-large").content.textContent;
    announce(message);
    return showFault(`${file.name}: ${message}`);
  }
  const read = await posted(file, "read/playbook", MOST_BYTES);
  if (read.draft) return openInEditor(read.draft);
  if (read.error) announce(read.error.message);
  const { error } = read.error ? read : await sendFrom(control, read.command);
  if (error) showFault(file.name ? `${file.name}: ${error.message}` : error.message);
}

addEventListener("change", async ({ target: input }) => {
  if (input.id !== "playbook-file" || !input.files[0]) return;
  await bringIn(input.files[0], input);
  // The same file can then be picked again, once mended.
  input.value = "";
});

async function bringOver(button) {
  const response = await fetch(button.dataset.bring).catch(() => null);
  if (response?.ok) await bringIn(await response.blob(), button);
  else showFault(unreached());
}

addEventListener("click", async ({ target }) => {
  const button = target.closest?.("[data-bring], [data-put-away]");
  if (!button || button.hasAttribute("data-js-waiting")) return;
  countWaiting(button, +1);
  await (button.dataset.bring ? bringOver : putAway)(button);
  countWaiting(button, -1);
});

// One round at a time, so that an older answer never replaces a newer one.
let rounds = Promise.resolve();
function showLists() {
  rounds = rounds.then(() => Promise.all([showDrafts(), showElsewhere()])).catch(reportError);
  return rounds;
}

addEventListener("command:done", showLists);
addEventListener("connection:changed", () => isConnected() && showLists());
addEventListener("visibilitychange", () => document.hidden || showLists());
showLists();
