// The first half of a move: the odds of every stake, and the toss.

import { readFields } from "../../js/fields.js";
import { onScreen } from "../../js/screen.js";
import { sendFrom } from "../../js/taps.js";
import { element, habit, keepAtMost, keepHabit } from "./device.js";
import { odds } from "./odds.js";

const tossForm = () => document.getElementById("toss");
const plural = (number, word) => `${number} ${word}${number === 1 ? "" : "s"}`;

function bonusCoins(form) {
  const ticked = [...form.querySelectorAll("[data-bonus]:checked")];
  return ticked.reduce((sum, box) => sum + Number(box.dataset.bonus), Number(form.dataset.focus));
}

function showOdds() {
  const form = tossForm();
  if (!form) return;
  const harm = form.elements.harms_way;
  if ("always" in harm.dataset || form.querySelector("#fight :checked")) harm.checked = true;
  const isReal = (form.querySelector("#real-coins").checked = habit("real-coins", false));
  const bonus = bonusCoins(form);
  const toSucceed = form.querySelector("[data-succeeds]:checked") ? 0 : 1;
  const toStayClean = toSucceed + 1 + Number(harm.checked);
  form.querySelector("#bonus").textContent = bonus ? `+ ${bonus} bonus` : "";
  for (const stake of form.querySelectorAll("[data-stake]")) {
    const coins = Number(stake.dataset.stake) + bonus;
    const aside = (words) => element("span", { className: "unseen" }, words);
    stake.querySelector(".odds").replaceChildren(
      element("span", {}, odds(coins, toSucceed), aside(" to succeed,")),
      element("small", {}, odds(coins, toStayClean), aside(" with no box marked")),
    );
  }
  const picked = form.querySelector("[data-js-picked]");
  if (!isReal) picked?.removeAttribute("data-js-picked");
  askForHeads(form, isReal && picked ? Number(picked.dataset.stake) + bonus : null);
}

function askForHeads(form, coins) {
  const place = form.querySelector("#real-heads");
  if (coins === null) return place.replaceChildren();
  const question = `Toss ${plural(coins, "coin")}. How many heads?`;
  if (place.querySelector("legend")?.textContent === question) return;
  const answers = Array.from({ length: coins + 1 }, (_, heads) =>
    element("button", { type: "button", value: heads, ariaLabel: plural(heads, "head") }, String(heads)),
  );
  place.replaceChildren(element("fieldset", {}, element("legend", {}, question), element("div", {}, ...answers)));
  place.scrollIntoView({ block: "nearest" });
}

function toss(form, button, stake, extra) {
  if (form.querySelector("[data-stake][data-js-waiting], #real-heads [data-js-waiting]")) return;
  const { cat } = form.dataset;
  sendFrom(button, { type: "toss", cat, ...readFields(form), coins: Number(stake.dataset.stake), ...extra });
}

addEventListener("click", ({ target }) => {
  const form = tossForm();
  if (!form || !target.closest) return;
  const talent = target.closest("[data-ticks]");
  if (talent) {
    form.querySelector(`#with-talent-${talent.dataset.ticks} input`).checked = true;
    showOdds();
  }
  const heads = target.closest("#real-heads button");
  if (heads) return toss(form, heads, form.querySelector("[data-js-picked]"), { heads: Number(heads.value) });
  const stake = target.closest("[data-stake]");
  if (!stake) return;
  if (!habit("real-coins", false)) return toss(form, stake, stake);
  form.querySelector("[data-js-picked]")?.removeAttribute("data-js-picked");
  stake.setAttribute("data-js-picked", "");
  showOdds();
});

addEventListener("change", ({ target }) => {
  const form = target.closest("#toss");
  if (!form) return;
  if (target.id === "real-coins") keepHabit("real-coins", target.checked);
  if (target.name === "fight[]") keepAtMost(Number(form.dataset.goals), form.querySelector("#fight"), target);
  if (target.matches("#fight [value=escape]:checked")) form.querySelectorAll("[data-on-escape]").forEach((box) => (box.checked = true));
  if (target.name === "harms_way" && !target.checked) keepAtMost(0, form.querySelector("#fight"), target);
  showOdds();
});

// Enter in the goal only puts the keyboard away.
addEventListener("submit", (event) => {
  if (event.target !== tossForm()) return;
  event.preventDefault();
  document.activeElement.blur();
});

// A move that was closed without a toss leaves no ticks behind for the next one.
addEventListener("close", ({ target }) => {
  if (target.id !== "move" || target.open) return;
  tossForm()?.reset();
  target.querySelector("[data-js-picked]")?.removeAttribute("data-js-picked");
  showOdds();
}, true);

onScreen(showOdds);
