// What the home page and "This device" can ask of the shell.

import { waitingBuild } from "./builds.js";
import { offerDatabase } from "./files.js";
import { hasCopy, read, readCopy } from "./storage.js";
import { hasFailed, lookForUpdate, update } from "./updates.js";

let installation = null;
let hasAsked = false;

addEventListener("beforeinstallprompt", (event) => {
  installation = event;
});

// Not before there is something to keep, since Firefox puts the question to the user.
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

export const device = {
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
  lookForUpdate,
  update,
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
