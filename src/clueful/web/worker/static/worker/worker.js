// Runs the program. The journal is SQLite's file in memory, and `storage.js` has the lasting copy.

import { JOURNAL, start } from "./python.js";
import { read, replace } from "./storage.js";

const FULL = "This device has no room for the change, so it is not saved. Free some, and try again.";
const REFUSED =
  "The browser does not let clueful keep your games. Allow this site to store data, and reload.";

/** Whether a search is still wanted. With no service worker to say, it ends at its time limit. */
function asking(ticket, isHeard) {
  return () => {
    if (!isHeard) return true;
    const question = new XMLHttpRequest();
    question.open("GET", `is-wanted?${ticket}`, false);
    try {
      question.send();
    } catch {
      // There is no reply.
    }
    isHeard = ["yes", "no"].includes(question.responseText);
    return question.responseText !== "no";
  };
}

const started = start().then((python) => ({
  files: python.FS,
  answer: python.runPython("from clueful.web.worker.calls import answer; answer"),
}));
/** The journal as it was last read or stored. */
let stored = {};

/** A change is stored before its reply is given. If another tab got in first, it is made anew. */
async function answered({ method, path, body, ticket, canBeStopped }) {
  const { files, answer } = await started;
  const asks = ticket ? asking(ticket, canBeStopped) : undefined;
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
