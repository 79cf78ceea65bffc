// The first half of a move: the odds of every stake, and the toss.

import { openPanel } from "../../js/panels.js";
import { onScreen } from "../../js/screen.js";
import { msg, plural } from "../../js/words.js";
import { element, habit, keepAtMost, keepHabit } from "./device.js";
import { odds } from "./odds.js";

const tossForm = () => document.getElementById("toss");

function bonusCoins(form) {
  const ticked = [...form.querySelectorAll("[data-bonus]:checked")];
  return ticked.reduce((sum, box) => sum + Number(box.dataset.bonus), Number(form.dataset.focus));
}

function showOdds() {
  const form = tossForm();
  if (!form) return;
  const harm = form.querySelector("#with-harm > input");
  if ("always" in harm.dataset || form.querySelector("#fight :checked")) harm.checked = true;
  const isReal = habit("real-coins", false);
  form.querySelector("#real-coins").checked = isReal;
  showFold(form);
  const bonus = bonusCoins(form);
  const toSucceed = form.querySelector("[data-succeeds]:checked") ? 0 : 1;
  const toStayClean = toSucceed + 1 + Number(harm.checked);
  // Translators: Bonus coins, after “Toss how many coins?”.
  const added = plural("+ {count} bonus", "+ {count} bonus", bonus);
  form.querySelector("#bonus").textContent = bonus ? added : "";
  // Translators: For screen readers, after a chance such as 75%.
  const succeeds = msg("to succeed");
  // Translators: For screen readers, after a chance such as 25%.
  const staysClean = msg("with no box marked");
  const aside = (...words) => element("span", { className: "unseen" }, ...words);
  for (const stake of form.querySelectorAll("[data-stake]")) {
    const coins = Number(stake.dataset.stake) + bonus;
    stake
      .querySelector(".odds")
      .replaceChildren(
        element("span", {}, odds(coins, toSucceed), aside(" ", succeeds)),
        element("small", {}, aside(", "), odds(coins, toStayClean), aside(" ", staysClean)),
      );
  }
  const picked = form.querySelector("[data-js-picked]");
  if (!isReal) picked?.removeAttribute("data-js-picked");
  form.querySelector("#picked-stake").value = (isReal && picked?.dataset.stake) || "";
  askForHeads(form, isReal && picked ? Number(picked.dataset.stake) + bonus : null);
}

// The fold stays as this device last left it, so that it costs a regular player no tap.
// A device that moved before there was a fold starts with it open.
function showFold(form) {
  form.querySelector("#toss-more").open = habit("unfolds-move", habit("has-moved", false));
  const ticked = [...form.querySelectorAll("#toss-more :checked")].map((box) => {
    const label = box.closest("label");
    return (label.querySelector("span")?.firstChild ?? label).textContent.trim();
  });
  form.querySelector("#toss-ticked").textContent = ticked.join(" · ");
}

function askForHeads(form, coins) {
  const place = form.querySelector("#real-heads");
  if (coins === null) return place.replaceChildren();
  const question = plural(
    "Toss {count} coin. How many heads?",
    "Toss {count} coins. How many heads?",
    coins,
  );
  if (place.querySelector("legend")?.textContent === question) return;
  const answers = Array.from({ length: coins + 1 }, (_, heads) =>
    element(
      "button",
      { name: "heads", value: heads, ariaLabel: plural("{count} head", "{count} heads", heads) },
      String(heads),
    ),
  );
  place.replaceChildren(
    element("fieldset", {}, element("legend", {}, question), element("div", {}, ...answers)),
  );
  place.scrollIntoView({ block: "nearest" });
}

// Before the tap reaches the outbox, since a talent that flips a coin must ask how it fell.
document.addEventListener("click", (event) => {
  const panel = event.target.closest("[data-real-coin]")?.dataset.realCoin;
  if (!panel || !habit("real-coins", false)) return;
  event.stopPropagation();
  openPanel(document.getElementById(panel));
});

addEventListener("click", (event) => {
  const { target } = event;
  const form = tossForm();
  if (!form || !target.closest) return;
  const fold = target.closest("#toss-more > summary")?.parentElement;
  if (fold) keepHabit("unfolds-move", !fold.open);
  const talent = target.closest("[data-ticks]");
  if (talent) {
    form.querySelector(`#with-talent-${talent.dataset.ticks} input`).checked = true;
    showOdds();
  }
  const stake = target.closest("[data-stake]");
  if (!stake || !habit("real-coins", false)) return;
  event.preventDefault();
  form.querySelector("[data-js-picked]")?.removeAttribute("data-js-picked");
  stake.setAttribute("data-js-picked", "");
  showOdds();
});

addEventListener("change", ({ target }) => {
  const form = target.closest("#toss");
  if (!form) return;
  if (target.id === "real-coins") keepHabit("real-coins", target.checked);
  if (target.name === "fight[]")
    keepAtMost(Number(form.dataset.goals), form.querySelector("#fight"), target);
  if (target.matches("#fight [value=escape]:checked")) {
    for (const box of form.querySelectorAll("[data-on-escape]")) box.checked = true;
  }
  if (target.name === "harms_way" && !target.checked)
    keepAtMost(0, form.querySelector("#fight"), target);
  showOdds();
});

// Enter in a field would toss the first stake. In the goal, it only puts the keyboard away.
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches?.("#toss input") || event.isComposing) return;
  event.preventDefault();
  if (event.target.id === "goal") event.target.blur();
});

// A move that was closed without a toss leaves no ticks behind for the next one.
addEventListener(
  "close",
  ({ target }) => {
    if (target.id !== "move" || target.open) return;
    tossForm()?.reset();
    target.querySelector("[data-js-picked]")?.removeAttribute("data-js-picked");
    showOdds();
  },
  true,
);

// The odds are only worked out while they show, so that a tap on the sheet is answered sooner.
addEventListener("panel:opened", ({ target }) => target.id === "move" && showOdds());
onScreen(() => !tossForm()?.closest("dialog:not([open])") && showOdds());
