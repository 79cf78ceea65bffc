// The editor's form: reading it, and taking in the server's rendering without disturbing it.

import { keepWhen } from "../../js/screen.js";

export const editor = document.getElementById("editor");
export const form = () => document.getElementById("playbook-form");

export function fieldsNow() {
  const fields = new URLSearchParams(new FormData(form()));
  fields.delete("csrfmiddlewaretoken");
  return String(fields);
}

const swap = (text, style) =>
  htmx.swap({ text, target: editor, sourceElement: editor, swap: `${style} settle:0` });

export const replaceWith = (html) => swap(html, "innerHTML");

export function noteFolds() {
  const open = [...form().querySelectorAll("details[open]")];
  form().elements.folds.value = open.map(({ id }) => id).join(" ");
}

export function openNotedFolds() {
  const { value } = form().elements.folds;
  if (!value) return;
  for (const fold of form().querySelectorAll("details"))
    fold.open = value.split(" ").includes(fold.id);
}

const mistakes = () => [...editor.querySelectorAll(".mistake:not([hidden])")];

function unfold(element) {
  for (let fold = element; fold; fold = fold.parentElement.closest("details"))
    if (fold.matches("details")) fold.open = true;
}

// A mistake that one field causes in another unfolds. The field in use stays where it is.
export async function morphTo(html) {
  const known = new Set(mistakes().map(({ id }) => id));
  const anchor = form().contains(document.activeElement) ? document.activeElement : null;
  const top = anchor?.getBoundingClientRect().top;
  await swap(html, "innerMorph");
  for (const mistake of mistakes()) {
    const isBlank = mistake.parentElement.querySelector(":scope > input, textarea")?.value === "";
    if (!known.has(mistake.id) && !isBlank) unfold(mistake);
  }
  if (anchor?.isConnected && top > 0 && top < innerHeight)
    scrollBy(0, anchor.getBoundingClientRect().top - top);
}

// False if there is none.
export function showMistakes() {
  const all = mistakes();
  if (!all.length) return false;
  all.forEach(unfold);
  const control =
    all[0].closest(".field")?.querySelector("input, textarea, select") ?? all[0].nextElementSibling;
  control.focus({ preventScroll: true });
  all[0].scrollIntoView({ block: "center" });
  return true;
}

// The server's copy of a value may be older than what has been typed since.
keepWhen((old, fresh) => {
  if (!editor.contains(old)) return false;
  if (old.matches(".field") && old.contains(document.activeElement)) fresh.hidden = false;
  if (!old.matches("input, textarea, select")) return false;
  for (const name of ["aria-invalid", "aria-describedby"]) {
    if (fresh.hasAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
    else old.removeAttribute(name);
  }
  const optionsOf = (select) => [...select.options].map((it) => it.value + it.text).join();
  const { value } = old;
  if (old.matches("select") && value === fresh.value && optionsOf(old) !== optionsOf(fresh)) {
    old.replaceChildren(...fresh.children);
    old.value = value;
  }
  return true;
});
