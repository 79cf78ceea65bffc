// Files for the user: by Share where the browser has it, or else as a download.

const panel = document.getElementById("file");
const RELEASE_MS = 60_000;

function save(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), RELEASE_MS);
}

// Chrome shares only some kinds of file. Ours are read by what they hold, whatever their name.
function toShare(file) {
  const isRefused = "userAgentData" in navigator && /\.(json|md|sqlite3)$/.test(file.name);
  return isRefused ? new File([file], `${file.name}.txt`, { type: "text/plain" }) : file;
}

export function offer(file) {
  const files = [toShare(file)];
  if (!navigator.canShare?.({ files })) return save(file);
  const closing = (work) => () => {
    panel.close();
    work();
  };
  document.getElementById("file-name").textContent = file.name;
  document.getElementById("save").onclick = closing(() => save(file));
  document.getElementById("share").onclick = closing(() =>
    navigator.share({ files }).catch(({ name }) => name === "AbortError" || save(file)),
  );
  if (!panel.open) panel.showModal();
}

export function offerDatabase(bytes, at = Date.now()) {
  const local = new Date(at - new Date(at).getTimezoneOffset() * 60_000);
  const name = `companion-pocket-${local.toISOString().slice(0, 10)}.sqlite3`;
  offer(new File([bytes], name, { type: "application/vnd.sqlite3" }));
}

export function fileIn({ headers, body }) {
  const [, plain, encoded] =
    headers["Content-Disposition"]?.match(/^attachment; filename(?:="(.+)"|\*=utf-8''(.+))/) ?? [];
  const name = encoded ? decodeURIComponent(encoded) : plain;
  return name && new File([body], name, { type: headers["Content-Type"].split(";")[0] });
}
