// The SQLite file, kept in IndexedDB in blocks, so that a tap stores only those that it changed.
//
// The record "head" has the file's size, the build that wrote it and a count of the writes.
// The record "copy" is the whole file from before the last update or restore.

import { NAME } from "./site.js";

export const BLOCK = 4096;
const DEADLINE_MS = 60_000;
const NO_HEAD = { size: 0, build: null, revision: 0 };

// Only marks a fault's text, since a worker has no words. The cover translates it.
const msg = (text) => text;

// Another tab has written since this one read.
export class Overtaken extends Error {}

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let opened = null;

function open() {
  const opening = indexedDB.open(NAME, 1);
  opening.onupgradeneeded = () => {
    for (const name of ["blocks", "records"]) opening.result.createObjectStore(name);
  };
  return resultOf(opening);
}

// Resolves once all that `work` did is on disk. A browser may cut off or hang the database of a
// page in the background, so it gets a second try, and a deadline.
async function inTransaction(mode, work) {
  const tried = attempt(mode, work).catch(() => {
    opened?.close();
    opened = null;
    return attempt(mode, work);
  });
  let timer;
  const late = new Promise((_, reject) => {
    timer = setTimeout(
      reject,
      DEADLINE_MS,
      new Error(msg("The browser’s storage does not answer.")),
    );
  });
  return Promise.race([tried, late]).finally(() => clearTimeout(timer));
}

async function attempt(mode, work) {
  opened ??= await open();
  const transaction = opened.transaction(["blocks", "records"], mode, { durability: "strict" });
  const ended = new Promise((resolve) => {
    transaction.oncomplete = () => resolve(null);
    transaction.onabort = () =>
      resolve(transaction.error ?? new Error(msg("Storing was stopped.")));
  });
  let result;
  try {
    result = await work(transaction.objectStore("blocks"), transaction.objectStore("records"));
  } catch (error) {
    if (!transaction.error) transaction.abort();
    throw error;
  }
  const error = await ended;
  if (error) throw error;
  return result;
}

const headIn = async (records) => (await resultOf(records.get("head"))) ?? NO_HEAD;

async function fileIn(blocks, { size }) {
  const file = new Uint8Array(size);
  for (const [number, block] of (await resultOf(blocks.getAll())).entries())
    file.set(block, number * BLOCK);
  return file;
}

export const readHead = () => inTransaction("readonly", (_, records) => headIn(records));

export const read = () =>
  inTransaction("readonly", async (blocks, records) => {
    const head = await headIn(records);
    return { head, file: await fileIn(blocks, head) };
  });

export const readCopy = () =>
  inTransaction("readonly", (_, records) => resultOf(records.get("copy")));

export const hasCopy = () =>
  inTransaction("readonly", (_, records) => resultOf(records.count("copy")));

// All or nothing. `changed` has blocks by their numbers.
export const write = (head, changed, keepsCopy) =>
  inTransaction("readwrite", async (blocks, records) => {
    const before = await headIn(records);
    if (before.revision !== head.revision - 1) throw new Overtaken();
    if (keepsCopy && before.size)
      records.put({ file: await fileIn(blocks, before), at: Date.now() }, "copy");
    if (head.size < before.size)
      blocks.delete(IDBKeyRange.lowerBound(Math.ceil(head.size / BLOCK)));
    for (const [number, block] of changed) blocks.put(block, number);
    records.put(head, "head");
  });
