// A panel that is for typing opens with the caret in its `data-first` field. Not on a touch
// screen, where the keyboard would rise unasked and cover the panel's button.

addEventListener("panel:opened", ({ target: panel }) => {
  if (matchMedia("(pointer: fine)").matches)
    panel.querySelector(":is(input, select, textarea)[data-first]")?.focus();
});
