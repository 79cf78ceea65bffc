// Runs the project, one request at a time, and answers each only once its changes are stored.

import { Database } from "./database.js";
import { keepBytecode, startPython } from "./python.js";
import { APP, BUILD } from "./site.js";
import { Overtaken, read } from "./storage.js";

let entry;
let database;
let queue = Promise.resolve();

const isFull = (error) => error.name === "QuotaExceededError";

// A fault here leaves the memory in doubt, so nothing more is answered. The tap stays in the outbox.
function inTurn(work) {
  queue = queue.then(work).catch((error) => {
    const state = error instanceof Overtaken ? "elsewhere" : isFull(error) ? "no-room" : "failed";
    postMessage({ news: "stopped", state, fault: error.message });
    return new Promise(() => {});
  });
}

async function start() {
  const [pyodide, stored] = await Promise.all([startPython(), read()]);
  database = new Database(pyodide.FS, stored);
  entry = pyodide.pyimport("companion.pocket.phone.entry");
  const isAnotherBuild = stored.head.build !== BUILD;
  entry.start(APP, isAnotherBuild);
  await database.store({ keepsCopy: isAnotherBuild });
  // Without it, the next start is only slower.
  await keepBytecode(pyodide.FS, entry).catch(() => {});
  postMessage({ news: "ready" });
}

function answerIn(result) {
  const [head, body] = result.toJs();
  result.destroy();
  return { ...JSON.parse(head), body };
}

async function goBackToWhatIsStored() {
  const stored = await read();
  if (stored.head.revision !== database.head.revision) throw new Overtaken();
  entry.close_database();
  database.replace(stored);
}

async function answer({ body, ...request }) {
  const head = JSON.stringify(request);
  const reply = answerIn(entry.answer(head, new Uint8Array(body)));
  if (reply.status >= 500 && database.hasChanged) await goBackToWhatIsStored();
  try {
    await database.store({ keepsCopy: "Pocket-Keep-Copy" in reply.headers });
    return reply;
  } catch (error) {
    if (!isFull(error)) throw error;
    await goBackToWhatIsStored();
    return answerIn(entry.answer_no_room(head));
  }
}

// A server does this in the background. After a fault the move is still due, at the next request.
async function playDueMoves(code) {
  try {
    if (!entry.play_due_moves(code)) return;
    await database.store();
    postMessage({ news: "moved" });
  } catch (error) {
    console.error(error);
    await goBackToWhatIsStored();
  }
}

self.onmessage = ({ data: { id, request } }) =>
  inTurn(async () => {
    const reply = await answer(request);
    postMessage({ id, reply });
    const code = request.url.slice(APP.length).match(/^t\/(\w+)\//)?.[1];
    if (code && reply.status === 200) inTurn(() => playDueMoves(code));
  });

inTurn(start);
