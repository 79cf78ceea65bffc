// What the home page and "This device" can ask of the shell: storage, backups, installing, updates.

import { downloadNewest, forgetBuildsBut, waitingBuild } from "./builds.js";
import { offerDatabase } from "./files.js";
import { BUILD, SITE } from "./site.js";
import { hasCopy, read, readCopy } from "./storage.js";

const hasFailed = new URLSearchParams(location.search).has("update-failed");
let installation = null;
let looking = null;
let hasAsked = false;

addEventListener("beforeinstallprompt", (event) => {
  installation = event;
});

// Not before there is something to keep, since Firefox puts the question to the user.
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

const download = async () => forgetBuildsBut(BUILD, await downloadNewest());

export const keeping = {
  async facts() {
    const isKept = Boolean(await navigator.storage?.persisted?.());
    return {
      "is-kept": isKept,
      "may-be-cleared": !isKept,
      "has-a-copy": Boolean(await hasCopy()),
      "is-in-a-tab": !matchMedia("(display-mode: standalone)").matches,
      "can-install": Boolean(installation),
      "has-an-update": Boolean(await waitingBuild()),
      "update-failed": hasFailed,
    };
  },
  // With no network, or a download that breaks off, this build simply stays.
  lookForUpdate() {
    looking ??= download()
      .catch(() => {})
      .finally(() => {
        looking = null;
      });
    return looking;
  },
  update: async () => location.replace(`${SITE}?build=${(await waitingBuild()) ?? BUILD}`),
  async install() {
    const offered = installation;
    installation = null;
    await offered?.prompt();
    hasAsked = false;
    askToPersist();
  },
  backUp: async () => offerDatabase((await read()).file),
  async offerCopy() {
    const { file, at } = await readCopy();
    offerDatabase(file, at);
  },
};
