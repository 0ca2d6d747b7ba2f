// The box for pasted share texts and chats.

import { post } from "./api.js";
import { button, field, fill, form, h } from "./dom.js";
import { failed, warning } from "./notices.js";

const TOO_LARGE = "That is too much to paste. Save it as a file, and use `clueful import FILE`.";

/** `imported` is called once the journal may have changed. */
export function createImportCard(imported) {
  const box = h("textarea", {
    rows: 5,
    required: true,
    spellcheck: "false",
    placeholder: "Wordle 1,207 4/6\n\n⬛🟨⬛⬛🟩\n…",
  });
  const report = h("div.report", { role: "status" });

  async function send(player) {
    try {
      const { summary, read, messages, players } = await post("imports", {
        text: box.value,
        player,
      });
      fill(
        report,
        h("p.hint", summary),
        h(
          "div.actions",
          players.map((name) => button("button.small", null, name, () => send(name))),
        ),
        messages.map((message) => h("p.quiet", message)),
      );
      if (players.length) return;
      if (read && !messages.length) box.value = "";
      await imported();
    } catch (error) {
      fill(report, error.status === 413 ? warning(TOO_LARGE) : failed(error));
    }
  }

  return h(
    "section.card",
    h("h2", "Add results"),
    form(
      () => send(),
      field("Share texts, or a whole chat", box),
      h("div.actions", h("button.button.primary", "Import")),
    ),
    report,
  );
}
