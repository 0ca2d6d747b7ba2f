// League: friends compared, from a chat. The chat stays in this page's memory, and is not stored.

import { latest, post } from "./api.js";
import { coachPage, figuresTable, periodPicker } from "./coach.js";
import { button, field, fill, form, h } from "./dom.js";
import { TOO_LARGE, filePicker, takeDrops, uploads } from "./files.js";
import { decimal, inPalette, signed, whole } from "./format.js";
import { failed, speak, waiting, warning } from "./notices.js";
import { share } from "./share.js";

/** The chat as `text` or `files`, the period, and the `player` of the head to head. */
const asked = {};

export async function showLeague(main, _subject, signal) {
  const [status, tables] = [h("div.report", { role: "status" }), h("div.stack")];
  const box = h("textarea", {
    name: "pasted",
    rows: 4,
    required: true,
    spellcheck: "false",
    placeholder: "Ada: Wordle 1,207 4/6\n\n⬛🟨⬛⬛🟩\n…",
  });
  const picker = periodPicker("days", [7, 30], asked, compare);
  const nextSignal = latest(signal);

  async function compare() {
    const signal = nextSignal();
    fill(status, waiting("Reading"));
    try {
      const league = await post("league", { ...asked, files: await uploads(asked.files) }, signal);
      const hadFocus = tables.querySelector("select:focus");
      fill(tables, standings(league), headToHead(league, choose));
      fill(status, league.notes.map((note) => h("p.quiet", inPalette(note))));
      if (hadFocus) tables.querySelector("select").focus();
      picker.hidden = false;
      speak(`The league has ${league.players.length} players.`);
    } catch (error) {
      fill(status, error.status === 413 ? warning(TOO_LARGE) : failed(error));
      fill(tables);
    }
  }

  function choose(player) {
    asked.player = player;
    return compare();
  }

  async function read(chat) {
    Object.assign(asked, { text: "", files: [] }, chat);
    await compare();
    if (tables.firstChild) picker.scrollIntoView({ block: "start" });
  }

  const readFiles = (files) => read({ files });
  const card = h(
    "section.card",
    h("h2", "Who is really ahead?"),
    h(
      "p",
      "Paste your group chat, or choose its export. Each friend is measured against the others on",
      " the same days, so skipping a hard day earns nothing. Nothing is stored.",
    ),
    form(
      ({ pasted }) => read({ text: pasted }),
      field("The chat", box),
      h(
        "div.actions",
        h("button.button.primary", "Compare"),
        filePicker("plus", "Choose files", readFiles, { multiple: true }),
      ),
    ),
    status,
  );
  picker.hidden = !asked.files;
  fill(main, coachPage("league", "League", takeDrops(card, readFiles), picker, tables));
  if (asked.files) await compare();
}

function standings({ period, players, share: text }) {
  const row = (each) => [
    [each.rank && `${each.rank}. `, h("bdi", each.name)],
    h("b", each.adjusted === null ? "–" : signed(each.adjusted)),
    each.average === null ? "–" : decimal(each.average),
    ...[each.played, each.won, each.current_streak, each.best_streak, each.shared].map(whole),
  ];
  const headings = "Player,Adjusted,Average,Played,Won,Streak,Best,Shared".split(",");
  return h(
    "section.card",
    h("h2", period),
    figuresTable("The league", headings, players.map(row)),
    h(
      "p.quiet",
      "Adjusted is a player's guesses less the others' on the days that they shared, a loss",
      " counting 7. Lower is better.",
    ),
    h("div.actions", button("button", "share", "Share the table", () => share(text))),
  );
}

function headToHead({ players, player, duels }, choose) {
  const option = ({ name }) => h("option", { value: name, selected: name === player }, name);
  const row = ({ name, ahead, level, behind }) => [
    h("bdi", name),
    ...[ahead, level, behind].map(whole),
  ];
  const onchange = ({ target }) => choose(target.value);
  return h(
    "section.card",
    h("h2", "Head to head"),
    field("For", h("select", { onchange }, players.map(option))),
    duels.length
      ? figuresTable("Head to head", ["Against", "Ahead", "Level", "Behind"], duels.map(row))
      : h("p.quiet", "Nobody else has a result on a day that they played."),
  );
}
