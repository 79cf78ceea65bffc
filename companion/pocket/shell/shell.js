// The page that stays while the app's pages come and go in its frame, and so keeps Python running.

import { news, stop, wake } from "./app.js";
import { downloadNewest, forgetBuildsBut, keptListing } from "./builds.js";
import { askToPersist, keeping } from "./keeping.js";
import { kept } from "./last-screen.js";
import { answer, answerOnce, keepScreen } from "./requests.js";
import { APP, BUILD, NAME, SITE } from "./site.js";
import { readHead } from "./storage.js";

const query = new URLSearchParams(location.search);
const [cover, waking] = ["cover", "waking"].map((id) => document.getElementById(id));
const frame = document.importNode(document.getElementById("frame").content.firstElementChild);
let isUpdate = false;
let isReady = false;
let hasStopped = false;

// For the frame's scripts.
window.pocket = { APP, news, keeping, keepScreen };

function show(state) {
  cover.hidden = false;
  for (const part of cover.querySelectorAll("[data-in]"))
    part.hidden = !part.dataset.in.split(" ").includes(state);
}

function halt(state, fault = "") {
  if (hasStopped) return;
  hasStopped = true;
  stop();
  frame.remove();
  waking.hidden = true;
  // Nothing was stored, so the earlier build still has the data.
  if (isUpdate && !isReady && state !== "elsewhere")
    return location.replace(`${SITE}?update-failed`);
  document.getElementById("fault").textContent = fault;
  show(state);
}

async function startServiceWorker() {
  const workers = navigator.serviceWorker;
  const script = `${SITE}service-worker.js`;
  // A server on this host may have one of its own.
  const isOurs = () => workers.controller?.scriptURL === script;
  if (isOurs()) return;
  const { active } = await workers.register(script);
  // A forced reload passes the service worker by.
  if (active?.state === "activated" && !isOurs()) location.reload();
  while (!isOurs())
    await new Promise((go) => workers.addEventListener("controllerchange", go, { once: true }));
}

// The newest tab takes it, since an older one may be asleep, and could not hand it over.
const takeTheLock = () =>
  new Promise((taken) =>
    navigator.locks
      .request(NAME, { steal: true }, () => new Promise(taken))
      .catch(() => halt("elsewhere")),
  );

async function download() {
  show("downloading");
  const bar = document.getElementById("downloaded");
  const build = await downloadNewest((share) => {
    bar.value = share;
  });
  // The site changed after this page was sent.
  if (build !== BUILD) location.replace(`${SITE}?build=${build}`);
  return build === BUILD;
}

function openFrame(address) {
  frame.addEventListener("load", () => {
    wake();
    const page = frame.contentDocument;
    if (!page) return;
    cover.hidden = true;
    frame.hidden = false;
    document.title = page.title;
    frame.contentWindow.focus();
  });
  frame.src = address;
  document.body.append(frame);
}

async function start() {
  if (!isSecureContext) return halt("insecure");
  let head;
  try {
    [head] = await Promise.all([readHead(), startServiceWorker(), takeTheLock()]);
    new DecompressionStream("gzip");
  } catch {
    return halt("unsupported");
  }
  try {
    if (!(await keptListing()) && !(await download())) return;
  } catch ({ name }) {
    return halt(name === "QuotaExceededError" ? "no-room" : "not-downloaded");
  }
  const last = await kept();
  if (hasStopped) return;
  isUpdate = Boolean(head.build) && head.build !== BUILD && query.has("build");
  // A reload must not try a failed update again, nor go back to a link that was opened once.
  history.replaceState(null, "", SITE);
  const linked = new URL(SITE + (query.get("at") ?? "")).href;
  const address = linked.startsWith(APP) ? linked : last.address;
  if (address === last.address && last.reply && head.build === BUILD) {
    answerOnce(address, last.reply);
    waking.hidden = false;
  } else show(head.build === BUILD ? "starting" : head.build ? "updating" : "preparing");
  openFrame(address);
}

navigator.serviceWorker?.addEventListener("message", async ({ data: request, ports: [port] }) => {
  if (!frame.isConnected) return;
  port.postMessage(await answer(request));
  if (request.method === "POST") askToPersist();
});
navigator.serviceWorker?.startMessages();

news.addEventListener("ready", () => {
  isReady = waking.hidden = true;
  document.body.setAttribute("data-ready", "");
  if (isUpdate) forgetBuildsBut(BUILD);
});
news.addEventListener("stopped", ({ detail }) => halt(detail.state, detail.fault));
// Its lock may have gone to another tab meanwhile.
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("storage", ({ key, newValue }) => {
  if (key === "theme" && newValue) document.documentElement.dataset.theme = newValue;
});
document.getElementById("rescue").onclick = keeping.backUp;
for (const button of document.querySelectorAll("[data-reload]"))
  button.onclick = () => location.reload();

start().catch((error) => halt("failed", String(error)));
