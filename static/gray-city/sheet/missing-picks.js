// "Pick a key" opens the pencil at the keys, which are far down it.

addEventListener("click", ({ target }) => {
  const id = target.closest?.("[data-scrolls-to]")?.dataset.scrollsTo;
  if (!id) return;
  // The panel opens and unfolds on this same click.
  requestAnimationFrame(() => {
    const picks = document.getElementById(id);
    picks.style.scrollMarginTop = "4rem";
    picks.scrollIntoView();
  });
});
