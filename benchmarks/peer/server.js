// Ghost & Catsle's turns and action points, on boardgame.io with its flat-file store.

const { parseArgs } = require("node:util");
const { INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Origins, Server, SocketIO } = require("boardgame.io/server");
const { SyncedFlatFile } = require("./synced.js");

const ROLES = ["ghost", "bard", "druid", "knight"];
const newCat = () => ({ homePoints: 3, hand: 3, parts: 0, skips: 0 });

const castle = {
  name: "castle",
  setup: () => ({
    round: 0,
    ap: 0,
    pool: 0,
    ghost: { hand: 3, skips: 0 },
    cats: { bard: newCat(), druid: newCat(), knight: newCat() },
  }),
  turn: {
    onBegin({ G, ctx }) {
      const isGhost = ROLES[ctx.currentPlayer] === "ghost";
      G.ap = isGhost ? 4 : 1;
      if (isGhost) Object.assign(G, { round: G.round + 1, pool: 3 });
    },
  },
  moves: {
    act({ G, ctx }) {
      if (G.ap > 0) G.ap -= 1;
      else if (G.pool > 0 && ROLES[ctx.currentPlayer] !== "ghost") G.pool -= 1;
      else return INVALID_MOVE;
    },
    end_turn: ({ events }) => events.endTurn(),
  },
};

const { values } = parseArgs({
  options: { port: { type: "string" }, data: { type: "string" }, synced: { type: "boolean" } },
});
const db = new (values.synced ? SyncedFlatFile : FlatFile)({ dir: values.data });
const transport = new SocketIO(values.synced ? { pubSub: db.updates } : {});
// `run` hands its port to `listen`, where a bare number would mean every address.
const port = { host: "127.0.0.1", port: Number(values.port) };
Server({ games: [castle], db, transport, origins: [Origins.LOCALHOST] }).run({ port });
