// With room for it, a sheet asks for the rest of the table too. A phone is spared those updates.

import { askForWholeScreen, onScreen } from "../../js/screen.js";

// As in table-side.css.
const room = matchMedia("(min-width: 48rem) and (min-height: 36rem)");

function fit() {
  const address = new URL(location);
  if (!document.getElementById("sheet-head") || address.searchParams.has("wide") === room.matches)
    return;
  if (room.matches) address.searchParams.set("wide", 1);
  else address.searchParams.delete("wide");
  history.replaceState(history.state, "", address);
  askForWholeScreen();
}

onScreen(fit);
room.addEventListener("change", fit);
addEventListener("popstate", fit);
