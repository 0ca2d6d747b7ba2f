// Starts Python, with the program in it.

import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

const [HOME, PACKAGES] = ["/browser", "/packages"];
const FILES = ["clueful.zip", "numpy.zip", "kernel8.so", "kernel16.so"];

export const JOURNAL = `${HOME}/journal.sqlite3`;

const beside = (name) => new URL(name, import.meta.url);

// Pyodide would only log this failure, and wait for ever.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (...given) => instantiateStreaming(...given).catch(reportError);

// In Firefox, a worker that starts as a new version takes over may be left with no service worker.
// The cache is then its last resort.
const online = fetch;
self.fetch = async (url, how) => {
  const response = await online(url, how).catch(() => null);
  return response?.ok ? response : ((await self.caches?.match(url)) ?? Response.error());
};

async function fetched(name) {
  const response = await fetch(beside(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function start() {
  const env = { CLUEFUL_HOME: HOME, PYTHONOPTIMIZE: "2" };
  const [python, ...files] = await Promise.all([
    loadPyodide({ indexURL: beside(".").href, createPyodideModule, env }),
    ...FILES.map(fetched),
  ]);
  for (const folder of [HOME, PACKAGES]) python.FS.mkdir(folder);
  for (const [index, name] of FILES.entries()) {
    python.FS.writeFile(`${PACKAGES}/${name}`, files[index], { canOwn: true });
  }
  python.runPython(`
import sys, zipfile
zipfile.ZipFile("${PACKAGES}/clueful.zip").extractall("${PACKAGES}")
sys.path.insert(0, "${PACKAGES}")
from clueful.web.worker import start
start.start("${PACKAGES}")`);
  return python;
}
