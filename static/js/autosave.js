// A field with `data-saved` (the server's text, as JSON) saves itself as it is typed. Each save
// says what it was based on, so the server can keep what someone else wrote meanwhile.

import { send } from "./outbox.js";
import { keepWhen } from "./screen.js";
import { shelf } from "./shelf.js";

const PAUSE_MS = 600;
const drafts = shelf("draft");
const edits = new Map();

const savedText = (field) => JSON.parse(field.dataset.saved);

function beginEdit(field, base) {
  if (!edits.has(field)) edits.set(field, { base, unsent: false, sending: 0 });
  return edits.get(field);
}

addEventListener("focusin", ({ target }) => {
  if (target.matches?.("[data-saved]")) beginEdit(target, savedText(target));
});

addEventListener("input", ({ target: field }) => {
  if (!field.matches?.("[data-saved]")) return;
  const edit = beginEdit(field, savedText(field));
  edit.unsent = true;
  drafts.set(field.dataset.command, { base: edit.base, text: field.value });
  clearTimeout(edit.timer);
  edit.timer = setTimeout(() => save(field), PAUSE_MS);
});

async function save(field) {
  const edit = edits.get(field);
  if (!edit) return;
  clearTimeout(edit.timer);
  if (edit.unsent) {
    const [command, base, text] = [field.dataset.command, edit.base, field.value];
    const answer = send({ ...JSON.parse(command), base, text });
    drafts.remove(command);
    Object.assign(edit, { base: text, unsent: false, sending: edit.sending + 1 });
    field.setAttribute("data-js-waiting", "");
    const { error } = await answer;
    edit.sending -= 1;
    field.toggleAttribute("data-js-waiting", edit.sending > 0);
    if (error) {
      Object.assign(edit, { base, unsent: true });
      drafts.set(command, { base, text: field.value });
    }
  }
  if (edit.unsent || edit.sending || field === document.activeElement) return;
  edits.delete(field);
  field.value = savedText(field);
}

keepWhen((field, fresh) => {
  if (!edits.has(field) || field.dataset.command !== fresh.dataset.command) return false;
  field.dataset.saved = fresh.dataset.saved;
  return true;
});

const saveAll = () => [...edits.keys()].forEach(save);
addEventListener("focusout", ({ target }) => edits.has(target) && setTimeout(() => save(target)));
addEventListener("pagehide", saveAll);
document.addEventListener("visibilitychange", saveAll);

// What was typed just before the browser died.
for (const [command, { base, text }] of drafts.entries()) {
  const field = [...document.querySelectorAll("[data-saved]")].find((f) => f.dataset.command === command);
  if (!field) continue;
  field.value = text;
  beginEdit(field, base).unsent = true;
  save(field);
}
