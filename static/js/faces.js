// Picking players by their faces. The form's name fields, marked `data-player`, stay the truth.
// A game whose fields are in turn order marks their holder `data-turn-order`.

const told = document.getElementById("faces-told");
const form = told.closest("form");
const keyOf = (name) => name.normalize("NFKC").trim().toLowerCase();
const faces = [...form.querySelectorAll("[data-face]")];
// A field that is folded away still counts. One that its game has hidden does not.
const isInUse = (field) =>
  !field.disabled && (field.closest("details:not([open])") || field.getClientRects().length > 0);
const fields = () => [...form.querySelectorAll("[data-player]")].filter(isInUse);
const names = () => fields().flatMap(({ value }) => (value.trim() ? [value] : []));

function write(field, name) {
  field.value = name;
  if (name) field.closest("details")?.setAttribute("open", "");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

const fill = (list) => {
  for (const [place, field] of fields().entries()) write(field, list[place] ?? "");
};

function show() {
  const typed = names().map(keyOf);
  for (const face of faces) face.ariaPressed = String(typed.includes(keyOf(face.dataset.face)));
  const known = faces.map((face) => keyOf(face.dataset.face));
  const guests = form.querySelector("#guests");
  if (guests) guests.hidden = typed.every((name) => known.includes(name));
  const draw = form.querySelector("#draw-first");
  if (draw) draw.hidden = fields().length < 2;
}

// With one field, a face replaces the last. Both are kept in case a choice shows a second field.
let lastTwo = [];

function seatBoth() {
  if (fields().length < 2) return;
  if (lastTwo.length === 2 && names()[0] === lastTwo[1]) fill(lastTwo);
  lastTwo = [];
}

function pick(name) {
  const all = fields();
  const own = all.find(({ value }) => keyOf(value) === keyOf(name));
  if (all.length === 1) lastTwo = own ? [] : [...lastTwo.slice(-1), name];
  const free = all.length === 1 ? all[0] : all.find(({ value }) => !value.trim());
  told.textContent = own || free ? "" : told.dataset.full;
  if (own || free) write(own ?? free, own ? "" : name);
  if (own?.closest("[data-turn-order=packed]")) fill(names());
}

// The others keep their seats, so the order only turns.
function drawFirst() {
  const list = names();
  if (list.length < 2) {
    told.textContent = told.dataset.tooFew;
    return;
  }
  const first = Math.floor(Math.random() * list.length);
  const turned = [...list.slice(first), ...list.slice(0, first)];
  if (form.querySelector("[data-turn-order]")) {
    const used = fields().filter(({ value }) => value.trim());
    for (const [place, field] of used.entries()) write(field, turned[place]);
  }
  const [before, after] = told.dataset.drawn.split("{}");
  const name = Object.assign(document.createElement("bdi"), { textContent: turned[0] });
  told.replaceChildren(before, name, after);
}

form.addEventListener("click", ({ target }) => {
  const face = target.closest("[data-face]");
  if (face) pick(face.dataset.face);
  if (target.closest("#draw-first")) drawFirst();
});
form.addEventListener("input", show);
form.addEventListener("change", seatBoth);
form.addEventListener("change", show);
addEventListener("pageshow", show);

// A kept setup may hold a name that has since been changed or merged.
const nameToday = (name) =>
  faces.find((face) => JSON.parse(face.dataset.names).map(keyOf).includes(keyOf(name)))?.dataset
    .face ?? name;
const seen = new Set();
for (const field of fields().filter(({ value }) => value.trim())) {
  const name = nameToday(field.value);
  if (name !== field.value) write(field, seen.has(name) ? "" : name);
  seen.add(name);
}
show();
