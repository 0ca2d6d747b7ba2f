// Adding results: from a paste, or from files.

import { post } from "./api.js";
import { setUndone } from "./changes.js";
import { button, field, fill, form, h, oneAtATime, shieldFromTaps, toggle } from "./dom.js";
import { TOO_LARGE, filePicker, takeDrops, uploads } from "./files.js";
import { inPalette } from "./format.js";
import { failed, waiting, warning } from "./notices.js";
import { forgetFields, keepFields } from "./visits.js";

const TOO_LONG = "That is too much to paste at once. Choose its file instead.";

/** `imported` is called once the journal may have changed. `box` is the field for a paste. */
export function createImporter(imported, box) {
  const report = h("div.report", { role: "status" });

  /** `source` has a `text` or `files`. `offered` is the question that `whose` answers. */
  const send = oneAtATime(async (source, whose = {}, offered = null) => {
    const { text, files = [] } = source;
    try {
      if (files.length) fill(report, waiting("Reading"));
      const route = files.length ? "imports/files" : "imports";
      const hard = box?.form.elements.hard.checked;
      const done = await post(route, { text, files: await uploads(files), hard, ...whose });
      const takeBack = oneAtATime(() => undo(done.change, source, offered));
      show(done.summary, [
        done.change && button("button.small", "undo", "Undo", takeBack),
        done.is_shared && choices(source, done),
      ]);
      report.append(...done.messages.map((message) => h("p.quiet", inPalette(message))));
      if (done.is_shared) return;
      if (text && done.read && !done.messages.length) {
        box.value = "";
        forgetFields();
      }
      imported(); // not waited for, or the next file would be turned away meanwhile
    } catch (error) {
      fill(report, error.status === 413 ? warning(text ? TOO_LONG : TOO_LARGE) : failed(error));
    }
  });

  async function undo(change, source, offered) {
    const { message } = await setUndone(change, true);
    if (source.text) box.value ||= source.text;
    const question = offered?.players.length ? " Which are you?" : "";
    show(message + question, offered && choices(source, offered));
    await imported();
  }

  function choices(source, offered) {
    const choice = (label, whose) =>
      button("button.small", null, label, () => send(source, whose, offered));
    return [
      offered.players.map((player) => choice(player, { player })),
      choice("They are all mine", { all_mine: true }),
    ];
  }

  function show(summary, buttons) {
    fill(report, h("p.hint", summary), h("div.actions", buttons));
    shieldFromTaps();
  }

  return { report, send };
}

export function createImportCard(imported) {
  const box = h("textarea", {
    name: "pasted",
    rows: 5,
    required: true,
    spellcheck: "false",
    placeholder: "Wordle 1,207 4/6\n\n⬛🟨⬛⬛🟩\n…",
  });
  const { report, send } = createImporter(imported, box);
  const sendFiles = (files) => send({ files });
  const fields = form(
    ({ pasted }) => send({ text: pasted }),
    field("Share texts, or a whole chat", box),
    toggle("Hard mode", "For a table that does not say", { name: "hard" }),
    h(
      "div.actions",
      h("button.button.primary", "Import"),
      filePicker("plus", "Choose files", sendFiles, { multiple: true }),
    ),
  );
  const card = h("section.card", h("h2", "Add results"), keepFields(fields), report);
  return takeDrops(card, sendFiles);
}
