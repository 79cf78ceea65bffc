// The computer cannot play on a real board. A disabled choice is hidden, and is not sent.

const choice = document.getElementById("ghosts-computer");

function follow() {
  choice.disabled = choice.form.elements["settings.board"].value === "table";
}

choice.form.addEventListener("change", follow);
addEventListener("pageshow", follow);
follow();
