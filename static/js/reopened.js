// Offline, a form closes before the server has its words. One marked `data-reopens` shows them
// when it is opened again, or sending it again would put the old ones back. Closing it
// drops what was typed and not sent, unless it has `data-keeps-draft`.

import { waitingTaps } from "./outbox.js";

const filled = new WeakSet();

function waitingOrderOf(form) {
  const fixed = Object.entries(JSON.parse(form.getAttribute("data-command")));
  // Two forms can send one command, each with fields of its own.
  const names = [...form.querySelectorAll("[name]")].map((field) => field.name.split(/[.[]/)[0]);
  const isOurs = (order) =>
    fixed.every(([name, value]) => order[name] === value) && names.some((name) => name in order);
  return waitingTaps().findLast(({ order }) => isOurs(order))?.order;
}

// The reverse of `readFields`. A field with `data-shows` follows waiting taps by itself.
export function fill(form, order) {
  const fields = [...form.querySelectorAll("[name]:not(button, [data-shows])")];
  for (const name of new Set(fields.map((field) => field.name))) {
    const sent = name
      .replace("[]", "")
      .split(".")
      .reduce((holder, step) => holder?.[step], order);
    const left = [sent ?? []].flat();
    for (const field of fields.filter((each) => each.name === name)) {
      if (field.type !== "checkbox") {
        field.value = left.shift() ?? "";
        continue;
      }
      const place = left.indexOf(field.hasAttribute("value") ? field.value : true);
      field.checked = place >= 0;
      if (field.checked) left.splice(place, 1);
    }
  }
}

// For a panel whose one form serves many things. The form becomes a new element, so that a late
// answer about the last thing cannot close it.
export function renewForm(panel, subject) {
  const old = panel.querySelector("form");
  const form = old.cloneNode(true);
  old.replaceWith(form);
  form.reset();
  for (const control of panel.querySelectorAll("[data-command]"))
    control.dataset.command = JSON.stringify({
      ...JSON.parse(control.dataset.command),
      ...subject,
    });
  return form;
}

addEventListener("panel:opened", ({ target: panel }) => {
  for (const form of panel.querySelectorAll("form[data-reopens]")) {
    const order = waitingOrderOf(form);
    if (!order) continue;
    fill(form, order);
    filled.add(form);
  }
});

// A stray tap beside the panel must not drop an edit: see panels.js.
addEventListener("input", ({ target: { form } }) => {
  if (form?.matches("[data-reopens]:not([data-keeps-draft])"))
    form.setAttribute("data-js-edited", "");
});
addEventListener("reset", ({ target: form }) => form.removeAttribute("data-js-edited"));

// The tap may be undone before the form is next opened.
addEventListener(
  "close",
  ({ target: panel }) => {
    for (const form of panel.querySelectorAll?.("form[data-reopens]") ?? []) {
      if (panel.open) continue;
      if (filled.delete(form) || !form.hasAttribute("data-keeps-draft")) form.reset();
    }
  },
  true,
);
