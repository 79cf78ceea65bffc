// An answer can come minutes late. By then it must not scroll, change the tool or leave the page.

const PATIENCE_MS = 5000;

let last = null;

for (const type of ["pointerdown", "keydown", "click", "submit"]) {
  addEventListener(type, ({ target }) => {
    const command = target.closest?.("[data-command]")?.getAttribute("data-command");
    last = command && { type: JSON.parse(command).type, at: Date.now() };
  });
}

// Whether this command was the last thing that the player did, a moment ago.
export const isAwaited = (command) =>
  last?.type === command.type && Date.now() - last.at < PATIENCE_MS;
