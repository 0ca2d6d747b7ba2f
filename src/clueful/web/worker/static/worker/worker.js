// Runs the program. The journal is SQLite's file in memory, and `storage.js` has the lasting copy.

import { read, replace } from "./storage.js";
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

const [HOME, PACKAGES] = ["/browser", "/packages"];
const JOURNAL = `${HOME}/journal.sqlite3`;
const FILES = ["clueful.zip", "numpy.zip", "kernel8.so", "kernel16.so"];
const FULL = "This device has no room for the change, so it is not saved. Free some, and try again.";
const REFUSED =
  "The browser does not let clueful keep your games. Allow this site to store data, and reload.";

const beside = (name) => new URL(name, import.meta.url);

// Pyodide would only log this failure, and wait for ever.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (...given) => instantiateStreaming(...given).catch(reportError);

async function fetched(name) {
  const response = await fetch(beside(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function startPython() {
  const env = { CLUEFUL_HOME: HOME, PYTHONOPTIMIZE: "2" };
  const [python, ...files] = await Promise.all([
    loadPyodide({ indexURL: beside(".").href, createPyodideModule, env }),
    ...FILES.map(fetched),
  ]);
  for (const folder of [HOME, PACKAGES]) python.FS.mkdir(folder);
  FILES.forEach((name, n) => python.FS.writeFile(`${PACKAGES}/${name}`, files[n], { canOwn: true }));
  const answer = python.runPython(`
import sys, zipfile
zipfile.ZipFile("${PACKAGES}/clueful.zip").extractall("${PACKAGES}")
sys.path.insert(0, "${PACKAGES}")
from clueful.web.worker import calls, start
start.start("${PACKAGES}")
calls.answer`);
  return { files: python.FS, answer };
}

function isWanted(ticket) {
  const question = new XMLHttpRequest();
  question.open("GET", beside(`is-wanted?${ticket}`), false);
  try {
    question.send();
  } catch {
    return true; // its time limit still ends it
  }
  return question.responseText !== "no";
}

const started = startPython();
/** The journal as it was last read or stored. */
let stored = {};

/** A change is stored before its reply is given. If another tab got in first, it is made anew. */
async function answered({ method, path, body, ticket, canBeStopped }) {
  const { files, answer } = await started;
  const asks = ticket ? () => !canBeStopped || isWanted(ticket) : undefined;
  for (;;) {
    stored = await read(stored);
    files.writeFile(JOURNAL, stored.bytes);
    const text = answer(method, path, body, asks);
    const bytes = files.readFile(JOURNAL);
    if (indexedDB.cmp(bytes, stored.bytes) === 0) return { text };
    const newer = await replace(stored, bytes);
    if (!newer) continue;
    stored = newer;
    return { text, hasSaved: true };
  }
}

function refusal(error) {
  if (!(error instanceof DOMException)) throw error;
  const reply = { error: error.name === "QuotaExceededError" ? FULL : REFUSED };
  return { text: JSON.stringify({ status: 507, reply }) };
}

onmessage = ({ data }) => answered(data).catch(refusal).then(postMessage, reportError);
