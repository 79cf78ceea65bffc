// Makes boardgame.io answer a move only once it is on disk, as the companion does.
//
// Its `Master.onUpdate` publishes the new state and then stores it, and its flat-file store never
// syncs. So each update is held back here until the match's state and log have been synced.

const { open } = require("node:fs/promises");
const { FlatFile } = require("boardgame.io/server");
const storage = require("node-persist");

const channelOf = (matchID) => `MATCH-${matchID}`;

class HeldUpdates {
  listeners = new Map();
  held = new Map();

  subscribe(channel, listener) {
    this.listeners.set(channel, listener);
  }

  unsubscribeAll(channel) {
    this.listeners.delete(channel);
  }

  publish(channel, payload) {
    // A match takes one move at a time, so at most one update waits.
    if (payload.type === "update") this.held.set(channel, payload);
    else this.listeners.get(channel)?.(payload);
  }

  release(channel) {
    const payload = this.held.get(channel);
    this.held.delete(channel);
    if (payload) this.listeners.get(channel)?.(payload);
  }
}

async function sync(key) {
  const file = await open(storage.getDatumPath(key), "r+");
  await file.datasync();
  await file.close();
}

class SyncedFlatFile extends FlatFile {
  updates = new HeldUpdates();

  async setState(matchID, state, deltalog) {
    await super.setState(matchID, state, deltalog);
    const written = deltalog?.length ? [matchID, `${matchID}:log`] : [matchID];
    await Promise.all(written.map(sync));
    this.updates.release(channelOf(matchID));
  }
}

module.exports = { SyncedFlatFile };
