// The box for pasted share texts and chats.

import { post } from "./api.js";
import { setUndone } from "./changes.js";
import { button, field, fill, form, h, oneAtATime, shieldFromTaps } from "./dom.js";
import { inPalette } from "./format.js";
import { failed, warning } from "./notices.js";
import { forgetFields, keepFields } from "./visits.js";

const TOO_LARGE = "That is too much to paste at once. Paste it in parts.";

/** `imported` is called once the journal may have changed. */
export function createImportCard(imported) {
  const box = h("textarea", {
    name: "pasted",
    rows: 5,
    required: true,
    spellcheck: "false",
    placeholder: "Wordle 1,207 4/6\n\n⬛🟨⬛⬛🟩\n…",
  });
  const report = h("div.report", { role: "status" });

  /** `players` were offered before `player` was picked. */
  const send = oneAtATime(async (text, player, players = []) => {
    try {
      const done = await post("imports", { text, player });
      const takeBack = oneAtATime(() => undo(done.change, text, players));
      show(done.summary, [
        done.change && button("button.small", "undo", "Undo", takeBack),
        choices(text, done.players),
      ]);
      report.append(...done.messages.map((message) => h("p.quiet", inPalette(message))));
      if (done.players.length) return;
      if (done.read && !done.messages.length) {
        box.value = "";
        forgetFields();
      }
      await imported();
    } catch (error) {
      fill(report, error.status === 413 ? warning(TOO_LARGE) : failed(error));
    }
  });

  async function undo(change, text, players) {
    const { message } = await setUndone(change, true);
    box.value ||= text;
    show(players.length ? `${message} Which are you?` : message, choices(text, players));
    await imported();
  }

  const choices = (text, players) =>
    players.map((name) => button("button.small", null, name, () => send(text, name, players)));

  function show(summary, buttons) {
    fill(report, h("p.hint", summary), h("div.actions", buttons));
    shieldFromTaps();
  }

  const fields = form(
    ({ pasted }) => send(pasted),
    field("Share texts, or a whole chat", box),
    h("div.actions", h("button.button.primary", "Import")),
  );
  return h("section.card", h("h2", "Add results"), keepFields(fields), report);
}
