// A place's name and kind are typed into text fields. One that the app offered is shown in the
// reader's language and sent in English, so that every other reader sees it in theirs.

const fieldsIn = (parent) => parent.querySelectorAll("[data-offered]");

// Each pair is the shown text and its English.
function swap(parent, from, to) {
  const offered = JSON.parse(document.getElementById("place-words").dataset.english);
  for (const field of fieldsIn(parent)) {
    const pairs = Object.entries(offered[field.dataset.offered]);
    const pair = pairs.find((each) => each[from] === field.value.trim());
    if (pair) field.value = pair[to];
  }
}

const toEnglish = (parent) => swap(parent, 0, 1);
const toShown = (parent) => swap(parent, 1, 0);

// Before and after forms.js reads the form.
addEventListener("submit", ({ target }) => toEnglish(target), true);
addEventListener("submit", ({ target }) => toShown(target));
// After it has been filled with an earlier answer.
addEventListener("panel:opened", ({ target }) => toShown(target));
