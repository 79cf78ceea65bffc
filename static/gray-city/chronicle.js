// The book comes from the log, which a live screen may not read, so it is fetched after an edit.

import { holdFocus } from "../js/focus.js";
import { onScreen } from "../js/screen.js";

const asOf = () => document.getElementById("chronicle-head")?.dataset.asOf;
const isBeingEdited = () => document.querySelector("#book dialog[open]");
let shown = asOf();

async function refresh() {
  const wanted = asOf();
  if (wanted === shown || isBeingEdited()) return;
  const response = await fetch(location.href).catch(() => null);
  const html = response?.ok && (await response.text().catch(() => null));
  const book = html && new DOMParser().parseFromString(html, "text/html").getElementById("book");
  if (!book || wanted !== asOf() || wanted === shown || isBeingEdited()) return;
  shown = wanted;
  const restoreFocus = holdFocus();
  await htmx.swap({ text: book.innerHTML, target: "#book", swap: "innerMorph settle:0" });
  restoreFocus();
}

onScreen(refresh);
addEventListener("close", refresh, true);

addEventListener("click", ({ target }) => target.id === "print-chronicle" && print());
if (location.hash === "#print") {
  history.replaceState(null, "", location.pathname + location.search);
  addEventListener("load", () => print());
}
