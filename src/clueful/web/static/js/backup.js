// A copy of the games in a file, which also moves them between a phone and a computer.

import { get } from "./api.js";
import { button, fill, h, oneAtATime } from "./dom.js";
import { download, filePicker, takeDrops } from "./files.js";
import { counted } from "./format.js";
import { whereGamesAre } from "./host.js";
import { createImporter } from "./import.js";
import { failed } from "./notices.js";

/** `restored` is called once the journal may have changed. */
export async function createBackupCard(restored) {
  const { report, send } = createImporter(restored);

  async function backUp() {
    try {
      const { name, text, games } = await get("backup");
      if (games) download(name, text);
      const done = games ? `${name} has ${counted(games, "game")}.` : "There is no game to back up.";
      fill(report, h("p.hint", done));
    } catch (error) {
      fill(report, failed(error));
    }
  }

  const restore = (files) => send({ files });
  const card = h(
    "section.card",
    h("h2", "Backup"),
    h("p", await whereGamesAre()),
    h("p.quiet", "Restoring adds a backup's games, from any device, and removes none."),
    h(
      "div.actions",
      button("button", "download", "Back up", oneAtATime(backUp)),
      filePicker("upload", "Restore", restore),
    ),
    report,
  );
  return takeDrops(card, restore);
}
