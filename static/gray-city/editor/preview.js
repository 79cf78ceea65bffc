// The preview turns to the part of the playbook that is being written.

let part = null;

function turnTo(preview, headRoom) {
  const heading = preview.querySelector(`[data-shows-part~="${part}"]`);
  if (!heading) return preview.scrollTo(0, 0);
  const below = heading.getBoundingClientRect().top - preview.getBoundingClientRect().top;
  preview.scrollBy(0, below - headRoom);
}

addEventListener("focusin", ({ target }) => {
  const now = target.closest?.(".part")?.id;
  if (!now || now === part) return;
  part = now;
  turnTo(document.getElementById("preview"), 12);
});

addEventListener("panel:opened", ({ target: panel }) => {
  if (panel.id === "preview-panel") turnTo(panel, panel.querySelector(".panel-head").offsetHeight);
});
