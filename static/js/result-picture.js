// The button of `results/share.html`. It opens a panel with the result as a picture.

const RECORD_WAIT_MS = 3000;

// Without the server, the picture goes without its date.
async function dayOf({ day, record }) {
  if (day) return day;
  try {
    const answer = await fetch(record, { signal: AbortSignal.timeout(RECORD_WAIT_MS) });
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    return page.querySelector("[data-picture]").dataset.day;
  } catch {
    return "";
  }
}

async function pictureFor(button) {
  const result = JSON.parse(button.dataset.picture);
  const [{ draw }, day] = await Promise.all([import("./result-drawing.js"), dayOf(button.dataset)]);
  const canvas = draw({ ...result, day });
  const png = await new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
  if (!png) throw new Error("The canvas gave no picture."); // not translated
  const name = `${result.title} ${day}`.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim();
  return new File([png], `${name}.png`, { type: png.type });
}

function offer(panel, file) {
  const drawn = panel.querySelector("[data-drawn]");
  const address = URL.createObjectURL(file);
  panel.addEventListener("close", () => URL.revokeObjectURL(address));
  drawn.prepend(Object.assign(new Image(), { src: address, alt: drawn.dataset.alt }));
  const save = Object.assign(drawn.querySelector("a"), { href: address, download: file.name });
  const send = drawn.querySelector("[data-send]");
  // Browsers offer their own Share over HTTPS only.
  send.hidden = !navigator.canShare?.({ files: [file] });
  save.classList.toggle("primary", send.hidden);
  send.addEventListener("click", () =>
    navigator.share({ files: [file] }).catch(({ name }) => name === "AbortError" || save.click()),
  );
  drawn.hidden = false;
}

// It is put outside the live screen, so that no update takes it away.
function newPanel(button) {
  const { content } = button.parentElement.querySelector(".picture-panel");
  const panel = document.body.appendChild(document.importNode(content.firstElementChild, true));
  panel.addEventListener("close", () => panel.remove());
  panel.addEventListener("click", ({ target }) => {
    if (target === panel || target.closest("[data-close]")) panel.close();
  });
  panel.showModal();
  return panel;
}

addEventListener("click", ({ target }) => {
  const button = target.closest?.("button[data-picture]");
  if (!button) return;
  const panel = newPanel(button);
  pictureFor(button).then(
    (file) => offer(panel, file),
    () => panel.querySelector("[data-failed]").removeAttribute("hidden"),
  );
});
