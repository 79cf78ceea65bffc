// Starts Pyodide with this build's files, and the bytecode that its first start left.

import { loadPyodide } from "../vendor/pyodide/pyodide.mjs";
import { addressOf, keptListing } from "./builds.js";
import { PATH } from "./database.js";
import { packed, unpacked } from "./parts.js";
import { BUILD, cacheOf, SITE, STATIC } from "./site.js";

// As in site/contents.py.
const STANDARD_LIBRARY = "/lib/python3.14";
const BYTECODE = "/tmp/bytecode";
const BYTECODE_PART = `${STATIC}bytecode.bin`;
// Python trusts bytecode only while its source's time stays the same.
const FILE_TIME = 0;

async function filesToLoad() {
  const [cache, { parts }] = await Promise.all([cacheOf(), keptListing()]);
  const addresses = [parts.libraries, parts.project, parts.database].map(addressOf);
  addresses.push(BYTECODE_PART);
  const found = await Promise.all(addresses.map((address) => cache.match(address)));
  return (await Promise.all(found.filter(Boolean).map(unpacked))).flat();
}

function layOut(FS, files) {
  const folders = new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) FS.mkdirTree(folder);
  for (const [path, bytes] of files) {
    FS.writeFile(path, bytes, { canOwn: true });
    FS.utime(path, FILE_TIME, FILE_TIME);
  }
}

export async function startPython() {
  // First, since Pyodide hides a fault in its hook.
  const files = await filesToLoad();
  const pyodide = await loadPyodide({
    indexURL: `${STATIC}vendor/pyodide/`,
    fsInit: async (FS) => layOut(FS, files),
    env: {
      PYTHONPATH: STANDARD_LIBRARY,
      PYTHONPYCACHEPREFIX: BYTECODE,
      // Pyodide always has an event loop running, but nothing here yields to it.
      DJANGO_ALLOW_ASYNC_UNSAFE: "1",
      DJANGO_SETTINGS_MODULE: "companion.pocket.phone.settings",
      POCKET_PATH: decodeURIComponent(new URL(SITE).pathname),
      POCKET_BUILD: BUILD,
      POCKET_DATABASE: PATH,
    },
  });
  pyodide.runPython("import sys; sys.dont_write_bytecode = False"); // not translated
  return pyodide;
}

const filesIn = (FS, folder) =>
  FS.readdir(folder)
    .filter((name) => !name.startsWith("."))
    .map((name) => `${folder}/${name}`)
    .flatMap((path) =>
      FS.isDir(FS.stat(path).mode) ? filesIn(FS, path) : [[path, FS.readFile(path)]],
    );

// Made here, since building the site would otherwise need Pyodide's own version of Python.
export async function keepBytecode(FS, entry) {
  const cache = await cacheOf();
  if (await cache.match(BYTECODE_PART)) return;
  entry.compile_early_modules();
  await cache.put(BYTECODE_PART, new Response(await packed(filesIn(FS, BYTECODE))));
}
