// The start form's teams and counters.

const teams = document.getElementById("teams");
const form = teams.closest("form");
const players = [...form.querySelectorAll("[data-player]")];
const choices = [...teams.querySelectorAll("select")];
// By name, since picking faces and drawing who goes first move names between fields.
const teamOf = new Map();
let names = [];

function showTeams() {
  teams.hidden = form.elements["settings.wins"].value === "together";
  const before = names;
  names = players.map((field) => field.value.trim());
  for (const [place, choice] of choices.entries()) {
    const [name, label] = [names[place], choice.closest("label")];
    if (name !== before[place]) choice.value = name ? (teamOf.get(name) ?? choice.value) : "0";
    choice.disabled = teams.hidden || !name;
    label.hidden = !name;
    label.querySelector("bdi").textContent = name;
  }
}

function rememberTeams() {
  for (const [place, name] of names.entries()) if (name) teamOf.set(name, choices[place].value);
}

function counterIn(fields) {
  const filled = [...fields.elements].filter(({ value }) => value.trim());
  return Object.fromEntries(filled.map(({ dataset, value }) => [dataset.part, value]));
}

form.addEventListener("input", showTeams);
teams.addEventListener("change", rememberTeams);
addEventListener("pageshow", showTeams);

form.addEventListener("submit", () => {
  const counters = [...form.querySelectorAll(".counter-fields")].map(counterIn);
  form.elements.remembered.value = JSON.stringify({ counters: counters.filter((it) => it.name) });
});

// In a list of names, Enter goes to the next one and does not start the game.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".growing > input")) return;
  event.preventDefault();
  if (event.target.value) event.target.nextElementSibling?.focus();
  else event.target.blur();
});

showTeams();
rememberTeams();
teams.open = choices.some(({ value }) => value !== "0");
