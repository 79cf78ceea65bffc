// The dashboard has one form for changing a character, filled from the card that opened it.

import { withoutOverlay } from "../../js/overlay.js";
import { renewForm } from "../../js/reopened.js";
import { onScreen } from "../../js/screen.js";
import { msg } from "../../js/words.js";

const panel = () => document.getElementById("edit-character");
let character = null;

// Only defaults are set, so whatever has been typed stays.
function fill() {
  const card = document.querySelector(`#character-${character} article`);
  if (!card) return panel()?.close();
  const name = card.getAttribute("aria-label");
  const stored = card.querySelector("[data-open]").dataset;
  const { trait, secondTrait, capacity, want = "", notes = "", publicNotes = "" } = stored;
  const injuries = JSON.parse(card.querySelector(".mc-injure [data-shows]").dataset.shows);
  const form = panel().querySelector("form");
  const fields = form.elements;
  const values = { name, want, capacity, notes, public_notes: publicNotes, injuries: injuries.is };
  for (const [field, value] of Object.entries(values)) fields[field].defaultValue = value;
  [fields["traits[]"][0].defaultValue, fields["traits[]"][1].defaultValue] = [trait, secondTrait];
  fields.spirit.defaultChecked = Boolean(card.querySelector(".spirit"));
  fields.injuries.dataset.shows = JSON.stringify({ of: injuries.of, attribute: "value" });
  form.dataset.effects = JSON.stringify([{ of: injuries.of, to: 1, per: "@injuries" }]);
  form.querySelector(".danger").dataset.label = msg("Remove {name}", { name });
  form.querySelector("a").search = `?on=${character}`;
  panel().querySelector("h2").textContent = card.querySelector(".name").textContent;
  panel().setAttribute("aria-label", msg("Change {name}", { name }));
}

// Captured, so that the form is filled before the panel opens.
addEventListener(
  "click",
  ({ target }) => {
    const region = target.closest?.("[data-open=edit-character]")?.closest(".region");
    if (!region) return;
    const chosen = region.id.replace("character-", "");
    withoutOverlay(() => {
      if (JSON.parse(panel().querySelector("form").dataset.command).character !== chosen)
        renewForm(panel(), { character: chosen });
      character = chosen;
      fill();
    });
  },
  true,
);

onScreen(() => panel()?.open && withoutOverlay(fill));
