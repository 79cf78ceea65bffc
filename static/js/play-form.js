// The form for a play always has a row to spare, and a face that is put back takes its row along.

const players = document.getElementById("players");

function clear(row) {
  for (const field of row.querySelectorAll("input")) {
    if (field.type === "checkbox") field.checked = false;
    else field.value = "";
  }
}

function addSpareRow() {
  const rows = [...players.children];
  const isFull = rows.every((row) => row.querySelector("[name=name]").value.trim());
  if (!isFull || rows.length >= Number(players.dataset.most)) return;
  const row = players.appendChild(rows[0].cloneNode(true));
  clear(row);
  row.querySelector("[name=won]").value = rows.length;
}

players.addEventListener("input", ({ target, isTrusted }) => {
  if (target.name !== "name") return;
  if (!isTrusted && !target.value) clear(target.closest("li"));
  addSpareRow();
});

players.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-sign]")) return;
  const score = target.closest("li").querySelector("[name=score]");
  score.value = /^[-−]/.test(score.value) ? score.value.slice(1) : `-${score.value}`;
  score.focus();
});
