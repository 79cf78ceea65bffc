// The Playbooks screen: this device's drafts, and playbooks from a file or another table.

import { announce } from "../../js/notices.js";
import { leftWaiting } from "../../js/outbox.js";
import { countWaiting, sendFrom } from "../../js/taps.js";
import { element } from "../sheet/device.js";
import { posted } from "../sheet/upload.js";
import { allDrafts, close, closeIfSaved, draftCalled, keep, newId } from "./drafts.js";

const { url } = document.body.dataset;
const MOST_BYTES = 1_000_000;
const byId = (id) => document.getElementById(id);

function card(draft) {
  const made = byId("draft-card").content.firstElementChild.cloneNode(true);
  if (draft.name.trim()) made.querySelector("[data-draft-name]").textContent = draft.name;
  const when = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };
  made.querySelector("time").textContent = new Date(draft.at).toLocaleString(undefined, when);
  made.querySelector("a").href = `${url}playbook-editor/?draft=${draft.id}`;
  const putAway = made.querySelector("[data-put-away]");
  putAway.hidden = Boolean(draft.isClosed);
  putAway.onclick = () => {
    close(draftCalled(draft.id) ?? draft);
    showDrafts();
    byId("earlier-drafts").querySelector("summary").focus({ preventScroll: true });
  };
  return made;
}

function showDrafts() {
  const drafts = allDrafts();
  byId("open-drafts").replaceChildren(...drafts.filter((it) => !it.isClosed).map(card));
  byId("closed-drafts").replaceChildren(...drafts.filter((it) => it.isClosed).map(card));
}

async function showElsewhere() {
  const response = await fetch(`${url}playbooks/elsewhere`).catch(() => null);
  if (!response?.ok) return;
  const [text, target] = [await response.text(), byId("elsewhere")];
  if (text.trim()) htmx.swap({ text, target, sourceElement: target, swap: "innerHTML settle:0" });
  else target.replaceChildren();
}

function showFault(text) {
  byId("upload-fault").replaceChildren(element("p", { className: "notice bad" }, text));
  byId("upload-fault").scrollIntoView({ block: "nearest" });
}

// What would replace a playbook, or is not this seat's to add, opens in the editor first.
async function bringIn(file, control) {
  byId("upload-fault").replaceChildren();
  const read = await posted(file, "read/playbook", MOST_BYTES);
  if (read.draft) {
    const id = newId();
    if (keep({ ...read.draft, id }))
      return location.assign(`${url}playbook-editor/?draft=${id}&review`);
    return showFault(byId("unkept").content.textContent);
  }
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

addEventListener("click", async ({ target }) => {
  const button = target.closest?.("[data-bring]");
  if (!button || button.hasAttribute("data-js-waiting")) return;
  countWaiting(button, +1);
  const response = await fetch(button.dataset.bring).catch(() => null);
  if (response?.ok) await bringIn(await response.blob(), button);
  else showFault(byId("unreached").content.textContent);
  countWaiting(button, -1);
});

// A save that was still waiting when the editor was left.
for (const { tap, answered } of leftWaiting) {
  if (!tap.savesDraft) continue;
  answered.then(({ error }) => {
    if (!error) closeIfSaved(tap.savesDraft);
    showDrafts();
  });
}

addEventListener("command:done", showElsewhere);
addEventListener("storage", showDrafts);
addEventListener("pageshow", showDrafts);
showDrafts();
showElsewhere();
