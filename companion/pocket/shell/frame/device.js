// `data-if` names a fact that shows its element, and `data-do` what a button asks of the shell.

const { device } = parent.pocket;

async function showFacts() {
  const facts = await device.facts();
  for (const element of document.querySelectorAll("[data-if]"))
    element.hidden = !facts[element.dataset.if];
}

addEventListener("click", ({ target }) => {
  const button = target.closest?.("[data-do]");
  if (button) Promise.resolve(device[button.dataset.do]()).then(showFacts);
});

showFacts();
if (document.querySelector("[data-do=update]")) device.lookForUpdate().then(showFacts);
