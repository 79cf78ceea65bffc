// The Copy and Share buttons of `shared/share.html`.

import { msg } from "./words.js";

// `navigator.clipboard` does not exist on plain HTTP. Selected text stays, to be copied by hand.
function copy(link, status) {
  status.textContent = link;
  getSelection().selectAllChildren(status);
  if (document.execCommand("copy")) status.textContent = msg("Copied.");
}

addEventListener("click", ({ target }) => {
  const box = target.closest?.("[data-link]");
  if (!box) return;
  const { link } = box.dataset;
  const showLinks = () => box.setAttribute("data-js-unfolded", "");
  if (target.closest("[data-copy-link]")) copy(link, box.querySelector("[role=status]"));
  if (!target.closest("[data-share-link]")) return;
  if (!navigator.share) return showLinks();
  navigator.share({ url: link }).catch(({ name }) => name === "AbortError" || showLinks());
});
