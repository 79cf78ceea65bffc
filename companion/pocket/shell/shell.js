// The page that stays while the app's pages come and go in its frame, and so keeps Python running.

import { downloadNewest, forgetBuildsBut, keptListing } from "./builds.js";
import * as cover from "./cover.js";
import { device } from "./device.js";
import * as lastScreen from "./last-screen.js";
import { answer, answerOnce, keepScreen, stageUpload } from "./requests.js";
import { APP, BUILD, SITE } from "./site.js";
import { readHead } from "./storage.js";
import { startServiceWorker, takeTheLock } from "./tabs.js";
import { goTo, wasAskedFor } from "./updates.js";
import { news, stop, wake } from "./worker-client.js";

const frame = document.getElementById("frame");
const ready = new Promise((resolve) => news.addEventListener("ready", resolve));
// While this build has not yet taken over the data from one that is still here.
let isOnTrial = false;
let hasStopped = false;

// For the frame's scripts.
window.pocket = { APP, answer, device, keepScreen, news, stageUpload };

// For the tests and the benchmark.
function mark(name) {
  document.body.setAttribute(`data-${name}`, "");
  performance.mark(name);
}

function halt(state, fault = "") {
  if (hasStopped) return;
  hasStopped = true;
  stop();
  frame.hidden = true;
  frame.remove();
  cover.showWaking(false);
  if (isOnTrial && state !== "elsewhere") return goTo(null, "failed");
  // The next start must not run into the same fault.
  if (state === "failed") lastScreen.forget();
  cover.show(state, fault);
}

function openFrame(address) {
  frame.addEventListener("load", () => {
    const page = frame.contentDocument;
    if (page?.URL === "about:blank") return;
    // The browser's own error page, or the host's.
    if (!page?.querySelector(`link[href*="/static/${BUILD}/"]`)) return halt("failed", address);
    mark("shown");
    // Only now, so that Python's start does not slow the last screen.
    wake();
    document.title = page.title;
    frame.contentWindow.focus();
  });
  if (hasStopped) return;
  cover.hide();
  frame.hidden = false;
  frame.contentWindow.location.replace(address);
}

// Otherwise it goes to another build, or halts.
async function isTheBuildToStart({ build: stored }) {
  const hasAnother = Boolean(stored && stored !== BUILD && (await keptListing(stored)));
  if (hasAnother && !wasAskedFor) return goTo(stored);
  isOnTrial = hasAnother;
  if (await keptListing()) return true;
  cover.show("downloading");
  try {
    const newest = await downloadNewest(cover.showDownloaded);
    // The site may have changed since this page was sent.
    return newest === BUILD || goTo(newest);
  } catch ({ name }) {
    halt(name === "QuotaExceededError" ? "no-room" : "not-downloaded");
  }
}

async function start() {
  if (!navigator.serviceWorker?.controller) cover.show("starting");
  if (!isSecureContext || window !== top) return halt("insecure");
  let head;
  try {
    const lock = takeTheLock(() => halt("elsewhere"));
    [head] = await Promise.all([readHead(), startServiceWorker(), lock]);
    new DecompressionStream("gzip");
  } catch {
    return halt("unsupported");
  }
  if (head.size) cover.offerBackup();
  if (!(await isTheBuildToStart(head))) return;
  const last = await lastScreen.kept();
  const linked = new URL(SITE + (new URLSearchParams(location.search).get("at") ?? "")).href;
  const address = linked.startsWith(APP) ? linked : last.address;
  history.replaceState(null, "", SITE);
  if (hasStopped) return;
  if (address === last.address && last.reply && head.build === BUILD) {
    answerOnce(address, last.reply);
    cover.showWaking(true);
  } else {
    cover.show(head.build === BUILD ? "starting" : head.build ? "updating" : "preparing");
    wake();
    // A service worker may not wait that long for its answer.
    await ready;
  }
  openFrame(address);
}

navigator.serviceWorker?.addEventListener("message", async ({ data: request, ports: [port] }) => {
  if (frame.hidden) return;
  const isFrameEmpty = !document.body.hasAttribute("data-shown");
  port.postMessage(await answer(request, isFrameEmpty).catch(() => ({ status: 503, headers: {} })));
});
navigator.serviceWorker?.startMessages();

ready.then(() => {
  if (isOnTrial) forgetBuildsBut(BUILD);
  isOnTrial = false;
  cover.showWaking(false);
  mark("ready");
});
news.addEventListener("stopped", ({ detail }) => halt(detail.state, detail.fault));
addEventListener("storage", ({ key, newValue }) => {
  if (key === "theme" && newValue) document.documentElement.dataset.theme = newValue;
});

start().catch((error) => halt("failed", String(error)));
