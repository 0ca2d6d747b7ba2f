// Rows from a screenshot that is picked, pasted or dropped. A doubt goes to the player first.

import { post } from "./api.js";
import { button, form, h, oneAtATime, shieldFromTaps } from "./dom.js";
import { filePicker, takeDrops } from "./files.js";
import { toast } from "./notices.js";
import { cropped, onCanvas, packed } from "./picture.js";
import { editableRows, guessesIn } from "./row-fields.js";
import { go } from "./visits.js";

/**
 * Give `take` the rows of each screenshot, and return a function that makes a button to pick one.
 * `caution(rows, puzzle)` may give a reason to ask first, though the rows are plain to read.
 */
export function takeScreenshots(take, signal, caution = () => null) {
  const read = oneAtATime(async ([file]) => {
    if (!file || document.querySelector("dialog[open]")) return;
    toast("Reading the screenshot");
    const canvas = await onCanvas(file);
    const { rows, doubts, is_cut, box, puzzle } = await post(
      "screenshots",
      await packed(canvas),
      signal,
    );
    toast();
    const reasons = [
      doubts.length > 0 && "The outlined tiles were hard to read.",
      is_cut && "A row is cut off, and is left out.",
      caution(rows, puzzle),
    ];
    if (reasons.some(Boolean)) ask(rows, doubts, cropped(canvas, box), reasons, take, signal);
    else take(rows);
  });

  function onPaste(event) {
    const pictures = [...event.clipboardData.files].filter(({ type }) => type.startsWith("image/"));
    // Text that is copied from a document may come with a picture of itself.
    const isText = event.target.closest?.("input") && event.clipboardData.getData("text");
    if (!pictures.length || isText) return;
    event.preventDefault();
    read(pictures);
  }

  addEventListener("paste", onPaste, { signal });
  takeDrops(window, read, signal);
  return (label = "Screenshot") => filePicker("picture", label, read, { accept: "image/*" });
}

function ask(rows, doubts, picture, reasons, take, signal) {
  const read = { guesses: rows.map((row) => row.guess), tiles: rows.map((row) => row.tiles) };
  const tiles = read.tiles.map((row) => [...row]);
  const five = { required: true, pattern: "\\s*[A-Za-z]{5}\\s*", title: "Five letters" };
  const editable = editableRows(read, tiles, five);
  for (const [row, place] of doubts) editable.buttons[row][place].classList.add("suspect");

  function close() {
    shieldFromTaps();
    dialog.close();
  }

  function use(values) {
    close();
    const guesses = guessesIn(read, values).map((guess) => guess.toLowerCase());
    take(guesses.map((guess, row) => ({ guess, tiles: tiles[row].join("") })));
  }

  const fields = form(
    use,
    h("h2", { id: "screenshot-title", tabindex: -1, autofocus: true }, "Is this your board?"),
    h("p", [...reasons.filter(Boolean), "Tap a tile, or retype a word, to mend it."].join(" ")),
    picture,
    editable.element,
    h(
      "div.actions",
      button("button", null, "Cancel", close),
      h("button.button.primary", "Use these rows"),
    ),
  );
  const dialog = h(
    "dialog.screenshot",
    { "aria-labelledby": "screenshot-title", "--length": 5, onclose: () => dialog.remove() },
    fields,
  );
  editable.draw();
  signal.addEventListener("abort", () => dialog.close());
  document.body.append(dialog);
  dialog.showModal();
}

/** Open the review of these rows. `choices` are other fields of Review's form. */
export function reviewRows(rows, choices = {}) {
  const [guesses, tiles] = ["guess", "tiles"].map((part) => rows.map((row) => row[part]).join(" "));
  go(`#/review/?${new URLSearchParams({ ...choices, guesses, tiles })}`);
}
