// Uploads a picture as soon as it is picked: for a portrait, or for a form's `picture` field.

import { announce } from "../js/notices.js";
import { sendFrom } from "../js/taps.js";
import { msg } from "../js/words.js";
import { element } from "./sheet/device.js";
import { posted } from "./sheet/upload.js";

const MOST_BYTES = 30_000_000;
const ON_ITS_WAY = msg("The picture is on its way.");

const noteNear = (input) => input.closest("form, dialog").querySelector("[data-picture-note]");

// Gives the picture's key, or else shows why not.
async function upload(input, use) {
  const [file] = input.files;
  noteNear(input).replaceChildren(element("p", { className: "faint" }, ON_ITS_WAY));
  input.setCustomValidity(ON_ITS_WAY);
  const { picture, error } = await posted(file, `pictures?use=${use}`, MOST_BYTES);
  input.setCustomValidity("");
  input.value = "";
  noteNear(input).replaceChildren();
  if (!error) return picture;
  const className = "notice bad"; // not translated
  noteNear(input).append(
    element("p", { className }, msg("{name}: {text}", { name: file.name, text: error.message })),
  );
  announce(error.message);
}

export function showPicture(form, key = form.elements.picture.value) {
  form.elements.picture.value = key;
  form.querySelector("[data-drop-picture]").hidden = !key;
  form.querySelector("[data-or-picture]")?.toggleAttribute("required", !key);
  const src = `${document.body.dataset.url}../../pictures/${key}`;
  const image = { className: "picture", src, alt: msg("The picture to send") };
  form.querySelector("[data-picture-note]").replaceChildren(key && element("img", image));
}

addEventListener("change", async ({ target: input }) => {
  if (!input.files?.length) return;
  const { portrait: on } = input.dataset;
  if (on) {
    const photo = await upload(input, "portrait");
    if (!photo) return;
    sendFrom(input, { type: "pick_photo", on, photo });
    input.closest("dialog")?.close();
  } else if (input.closest("[data-picture-field]")) {
    const key = await upload(input, "handout");
    if (key) showPicture(input.form, key);
  }
});

addEventListener("click", ({ target }) => {
  if (target.matches?.("[data-drop-picture]")) showPicture(target.form, "");
});
addEventListener("reset", ({ target: form }) => form.elements.picture && showPicture(form, ""));
