// `data-then="address"` goes there once the button's command is accepted, unless the player
// has gone on to something else while it waited.

import "./painter.js";

let onward = null;

// The button may be gone from the screen by the time that its command is done.
addEventListener("click", ({ target }) => {
  const button = target.closest?.("[data-then]");
  onward = button && {
    type: JSON.parse(button.dataset.command).type,
    address: button.dataset.then,
  };
});

addEventListener("command:done", ({ detail }) => {
  if (detail.command.type === onward?.type) location.assign(onward.address);
});
