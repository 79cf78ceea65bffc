// Adding, moving and removing talents, keys and fates. None of it needs the server.

const inputOf = (row, name) => row.querySelector(`[name$="-${name}"]`);

function add(button) {
  const kind = button.dataset.add;
  const total = button.form.elements[`${kind}-TOTAL_FORMS`];
  if (Number(total.value) >= Number(button.dataset.mostRows)) return;
  const list = document.getElementById(`rows-${kind}`);
  const blank = document.getElementById(`new-${kind}`).innerHTML;
  list.insertAdjacentHTML("beforeend", blank.replaceAll("__prefix__", total.value));
  total.value = Number(total.value) + 1;
  list.lastElementChild.querySelector("details").open = true;
  inputOf(list.lastElementChild, "name").focus();
}

// The neighbour moves, so the tapped button keeps the focus and its place under the finger.
function shift(button, row) {
  const rows = [...row.parentElement.querySelectorAll(":scope > :not([data-removed])")];
  const step = Number(button.dataset.shift);
  const neighbour = rows[rows.indexOf(row) + step];
  const { top } = button.getBoundingClientRect();
  if (neighbour) row.insertAdjacentElement(step < 0 ? "afterend" : "beforebegin", neighbour);
  scrollBy(0, button.getBoundingClientRect().top - top);
}

function setRemoved(row, isRemoved) {
  row.toggleAttribute("data-removed", isRemoved);
  inputOf(row, "DELETE").value = isRemoved ? "on" : "";
  row.querySelector(isRemoved ? "[data-restore]" : "summary").focus();
}

addEventListener("click", ({ target }) => {
  const button = target.closest?.("[data-add], [data-shift], [data-remove], [data-restore]");
  if (!button) return;
  const row = button.closest(".entry");
  if (!row) add(button);
  else if (button.dataset.shift) shift(button, row);
  else setRemoved(row, button.hasAttribute("data-remove"));
  for (const list of button.form.querySelectorAll("[id^=rows-]"))
    for (const [place, each] of [...list.children].entries()) inputOf(each, "ORDER").value = place;
  dispatchEvent(new Event("rows:changed"));
});
