// The SQLite file in Pyodide's memory, and what has changed in it since it was stored.

import { BUILD } from "./site.js";
import { BLOCK, write } from "./storage.js";

export const PATH = "/data/pocket.sqlite3";

export class Database {
  #changed = new Set();

  constructor(FS, stored) {
    this.FS = FS;
    FS.mkdirTree("/data");
    FS.writeFile(PATH, "");
    // Emscripten writes a file through its node's operations.
    const { node } = FS.lookupPath(PATH);
    const plain = node.stream_ops;
    node.stream_ops = {
      ...plain,
      write: (stream, buffer, offset, length, at, ...more) => {
        // From the old end if the write lies beyond it, so that the blocks have no gap.
        const first = Math.floor(Math.min(at, node.usedBytes) / BLOCK);
        for (let number = first; number * BLOCK < at + length; number++) this.#changed.add(number);
        return plain.write(stream, buffer, offset, length, at, ...more);
      },
    };
    this.replace(stored);
  }

  replace({ head, file }) {
    this.FS.writeFile(PATH, file);
    this.head = head;
    this.#changed.clear();
  }

  get hasChanged() {
    return this.#changed.size > 0;
  }

  async store({ keepsCopy = false } = {}) {
    if (!this.hasChanged && this.head.build === BUILD) return;
    const { size } = this.FS.stat(PATH);
    const stream = this.FS.open(PATH, "r");
    const blocks = [...this.#changed]
      .filter((number) => number * BLOCK < size)
      .map((number) => {
        const block = new Uint8Array(Math.min(BLOCK, size - number * BLOCK));
        this.FS.read(stream, block, 0, block.length, number * BLOCK);
        return [number, block];
      });
    this.FS.close(stream);
    const head = { size, build: BUILD, revision: this.head.revision + 1 };
    await write(head, blocks, keepsCopy);
    this.head = head;
    this.#changed.clear();
  }
}
