// A player's files: picking, dropping, sending and saving them.

import { Failure } from "./api.js";
import { h, icon } from "./dom.js";

const SAVING_MILLISECONDS = 60_000;
const MOST_BYTES = 30e6;
export const TOO_LARGE = "That is over 30 MB. Export the chat without its media, or in parts.";

/** A button that gives `take` the files that are picked. */
export function filePicker(symbol, label, take, attributes) {
  function onchange({ target }) {
    const files = [...target.files];
    target.value = ""; // so that picking the same file again is a change too
    if (files.length) take(files);
  }
  const input = h("input.unseen", { type: "file", onchange, ...attributes });
  return h("label.button.picker", icon(symbol), label, input);
}

/** Give `take` the files that are dropped on `element`. */
export function takeDrops(element, take, signal) {
  function claim(event) {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") take([...event.dataTransfer.files]);
  }
  for (const type of ["dragover", "drop"]) element.addEventListener(type, claim, { signal });
  return element;
}

/** Hand `text` to the browser, to be saved as a file. */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MILLISECONDS);
}

/** Files as a route takes them. */
export function uploads(files) {
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES) throw new Failure(TOO_LARGE);
  return Promise.all(files.map(async (file) => ({ name: file.name, data: await inBase64(file) })));
}

export const inBase64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(new Failure(`${file.name} cannot be read. Is it a folder?`));
    reader.readAsDataURL(file);
  });
