// Sends the import form without leaving the page, so that its file stays chosen from the preview
// to the import.

const form = document.getElementById("import");
const [preview, reading, unsent] = ["preview", "reading", "unsent"].map((id) =>
  document.getElementById(id),
);
let latest = null;

function setBusy(isBusy) {
  form.setAttribute("aria-busy", isBusy);
  reading.hidden = !isBusy;
}

function show(html, field) {
  const page = new DOMParser().parseFromString(html, "text/html");
  // A file that is too large, or a group that is gone, is answered with a page of its own.
  const answer = page.getElementById("preview") ?? page.querySelector("main");
  preview.replaceChildren(...answer.childNodes);
  const kept = field && document.getElementById(field.id);
  (kept ?? preview).focus({ preventScroll: true });
  if (kept) kept.scrollIntoView({ block: "center" });
  else form.scrollIntoView();
}

async function send(body, field) {
  latest = body;
  unsent.hidden = true;
  document.getElementById("added")?.remove();
  setBusy(true);
  if (!field) reading.scrollIntoView({ block: "nearest" });
  try {
    const headers = { Accept: "text/html" };
    const response = await fetch(form.action, { method: "POST", body, headers });
    const html = await response.text();
    if (latest !== body) return;
    if (response.redirected) return location.assign(response.url);
    show(html, field);
  } catch {
    if (latest !== body) return;
    unsent.hidden = false;
    form.scrollIntoView();
  }
  setBusy(false);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (form.getAttribute("aria-busy") === "true") return;
  const body = new FormData(form);
  if (event.submitter?.name) body.set(event.submitter.name, event.submitter.value);
  send(body);
});

// Which score wins decides the winners that are shown, and which plays differ from the group's.
preview.addEventListener("change", ({ target }) => {
  if (target.name === "wins") send(new FormData(form), target);
});

// What was chosen for the last file must not be sent with the next.
const untouched = [...preview.childNodes];
form.elements.file.addEventListener("change", ({ target }) => {
  preview.replaceChildren(...untouched);
  if (target.files.length) send(new FormData(form));
});

// A browser tells of no change when a file is mended and chosen again under its name.
form.elements.file.addEventListener("click", ({ target }) => {
  if (form.querySelector("[role=alert]:not([hidden])")) target.value = "";
});

addEventListener("pageshow", () => setBusy(false));
