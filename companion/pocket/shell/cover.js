// What the shell shows in place of the app: its start, or why it has stopped.

import { device } from "./device.js";
import { inWords } from "./language.js";
import { downloadAgain } from "./updates.js";

const part = (id) => document.getElementById(id);

export function show(state, fault = "") {
  part("cover").hidden = false;
  part("fault").textContent = inWords(fault);
  for (const element of document.querySelectorAll("[data-in]"))
    element.hidden = !element.dataset.in.split(" ").includes(state);
}

export function showDownloaded(share) {
  part("downloaded").value = share;
}

export function showWaking(isWaking) {
  part("waking").hidden = !isWaking;
}

export function offerBackup() {
  part("rescue").dataset.in = "failed no-room not-downloaded";
}

export function hide() {
  part("cover").hidden = true;
}

part("rescue").onclick = device.backUp;
part("download-again").onclick = () => downloadAgain().catch(() => show("not-downloaded"));
for (const button of document.querySelectorAll("[data-reload]"))
  button.onclick = () => location.reload();
