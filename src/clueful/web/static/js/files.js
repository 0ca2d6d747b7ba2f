// A player's files: picking them, dropping them, and sending them.

import { Failure } from "./api.js";
import { h, icon } from "./dom.js";

/** A button that gives `take` the files that are picked. */
export function filePicker(label, take, attributes) {
  function onchange({ target }) {
    const files = [...target.files];
    target.value = ""; // so that picking the same file again is a change too
    if (files.length) take(files);
  }
  const input = h("input.unseen", { type: "file", onchange, ...attributes });
  return h("label.button.picker", icon("plus"), label, input);
}

/** Give `take` the files that are dropped on `element`. */
export function takeDrops(element, take) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  element.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  element.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
  return element;
}

/** A file as the program takes it. */
export const upload = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Failure(`${file.name} cannot be read. Is it a folder?`));
    reader.readAsDataURL(file);
  });
