// A playbook or a cat from a file. The server reads it, however it was saved, and gives back the
// command that brings it in.

import { announce } from "../../js/notices.js";
import { sendFrom } from "../../js/taps.js";
import { locale, msg } from "../../js/words.js";
import { element } from "./device.js";

const { url, csrf } = document.body.dataset;
export const MOST_BYTES = 1_000_000;

export async function posted(file, path, mostBytes) {
  if (file.size > mostBytes) {
    const most = mostBytes.toLocaleString(locale);
    return {
      error: { message: msg("The file is too large: it can hold up to {most} bytes.", { most }) },
    };
  }
  try {
    const headers = { "Content-Type": "application/octet-stream", "X-CSRFToken": csrf };
    return await (await fetch(url + path, { method: "POST", headers, body: file })).json();
  } catch {
    return {
      error: { message: msg("The file could not be sent. Try again once you are connected.") },
    };
  }
}

export function showFault(text) {
  const place = document.getElementById("upload-fault");
  place.replaceChildren(element("p", { className: "notice bad" }, text)); // not translated
  place.scrollIntoView({ block: "nearest" });
}

const updated = () => document.querySelector("#cat-updated > div");

function showUpdated(cat) {
  updated().hidden = false;
  updated().querySelector("a").search = `cat=${cat}`;
  updated().scrollIntoView({ block: "nearest" });
  announce(updated().querySelector("p").textContent);
}

// Such as Undo, after which the notice is no longer true.
addEventListener("tap:sent", () => updated()?.toggleAttribute("hidden", true));

addEventListener("change", async ({ target: input }) => {
  const file = input.dataset.upload && input.files[0];
  if (!file) return;
  document.getElementById("upload-fault").replaceChildren();
  const read = await posted(file, `read/${input.dataset.upload}`, MOST_BYTES);
  // The same file can then be picked again, once mended.
  input.value = "";
  if (read.error) announce(read.error.message);
  const update = document.getElementById("update-cat").checked;
  const { error, result } = read.error ? read : await sendFrom(input, { ...read.command, update });
  if (error) showFault(msg("{file}: {fault}", { file: file.name, fault: error.message }));
  else if (result?.updated) showUpdated(result.cat);
});
