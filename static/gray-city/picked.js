// An entry picked from a list shows in the reader's language. While it is unedited, a form sends
// its English, which the server keeps. Such a field has `data-picked`: see the tag `picked`.

// Their listeners must run before the ones below.
import "../js/forms.js";
import "../js/reopened.js";

// Calls `use` for each field that holds one side of a pair: 0 is the English, 1 what is shown.
function eachPicked(within, side, use) {
  const lists = JSON.parse(document.getElementById("picked")?.dataset.pairs ?? "{}");
  for (const field of within.querySelectorAll("[data-picked]")) {
    const pair = lists[field.dataset.picked]?.find((each) => each[side] === field.value.trim());
    if (pair) use(field, pair[1 - side]);
  }
}

const standIns = new Map();

addEventListener(
  "submit",
  ({ target: form }) =>
    eachPicked(form, 1, (field, value) => {
      const standIn = document.createElement("input");
      field.before(Object.assign(standIn, { name: field.name, type: "hidden", value }));
      field.name = "";
      standIns.set(field, standIn);
    }),
  true,
);

addEventListener("submit", () => {
  for (const [field, standIn] of standIns) {
    field.name = standIn.name;
    standIn.remove();
  }
  standIns.clear();
});

// A form that is opened again is filled from what it sent.
addEventListener("panel:opened", ({ target: panel }) =>
  eachPicked(panel, 0, (field, shown) => {
    field.value = shown;
  }),
);
