// Making a cat: names, and no more picks than the rules allow.

import { leftWaiting } from "../../js/outbox.js";
import { onScreen } from "../../js/screen.js";
import { keepAtMost } from "./device.js";

const nameField = () => document.getElementById("cat-name");

function pickName() {
  const names = [...document.querySelectorAll("#new-cat [data-name]")].map(
    (button) => button.textContent,
  );
  const others = names.filter((name) => name !== nameField().value);
  if (others.length) nameField().value = others[Math.floor(Math.random() * others.length)];
}

function showDens() {
  for (const den of document.querySelectorAll("[data-den]")) {
    den.disabled = !den.form.querySelector("[data-has-den]:checked");
  }
}

addEventListener("click", ({ target }) => {
  const unfolds = target.closest?.("[data-unfolds]")?.dataset.unfolds;
  if (unfolds) document.getElementById(unfolds).open = true;
  if (target.closest?.("#new-cat [data-random-name]")) pickName();
  if (target.matches?.("#new-cat [data-name]")) nameField().value = target.textContent;
});

addEventListener("change", ({ target }) => {
  if (!target.closest("[data-picks]")) return;
  const group = target.closest("[data-most]");
  if (group) keepAtMost(Number(group.dataset.most), group, target);
  showDens();
});

// Enter after a name is not yet "make this cat".
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target !== nameField()) return;
  event.preventDefault();
  event.target.blur();
});

// The page may move on before the answer arrives, so the next address is noted at the tap.
let leadsTo = null;
for (const type of ["submit", "click", "change"]) {
  addEventListener(
    type,
    ({ target }) => (leadsTo = target.closest?.("[data-leads-to]")?.dataset.leadsTo ?? leadsTo),
    true,
  );
}

addEventListener("command:done", ({ detail: { command, result } }) => {
  if (!["create_cat", "import_cat", "adopt_cat"].includes(command.type) || !leadsTo) return;
  // This page says what the file replaced.
  if (result.updated) return;
  location.replace(`${leadsTo}?cat=${result.cat ?? command.cat}`);
});

// After a reload the form is blank, and would invite a second cat.
for (const { tap, answered } of leftWaiting) {
  const maker = document.querySelector("#new-cat, .shelf-ready");
  const sheets = tap.order.type === "create_cat" && maker?.dataset.leadsTo;
  if (sheets)
    answered.then(({ result }) => result?.cat && location.replace(`${sheets}?cat=${result.cat}`));
}

if (nameField()) pickName();
onScreen(showDens);
