// The dialog that starts a game.

import { get, post } from "./api.js";
import { button, field, fill, form, h, segments, shieldFromTaps } from "./dom.js";
import { whole } from "./format.js";
import { kept } from "./kept.js";
import { failed, toast } from "./notices.js";
import { lastRules, viewOf } from "./open-game.js";
import { USUAL_LIST, hardSwitch, listSelect, puzzleField } from "./rules-fields.js";
import { go } from "./visits.js";

const KINDS = {
  play: { practice: "Practice", daily: "Daily word", replay: "Past puzzle" },
  assist: { wordle: "The day's Wordle", elsewhere: "Another game" },
};
const ABOUT = {
  practice: "A word drawn at random.",
  daily: "clueful's own word for today, the same for everyone.",
  replay: "A real Wordle again. It needs the past answers, which Stats fetches.",
  wordle: "It counts in your daily statistics.",
  elsewhere: "Any other game that you play elsewhere. It counts as practice.",
};
const OF_THE_TIMES = ["replay", "wordle"];
const OF_ANY_LIST = ["practice", "elsewhere"];

export async function askForNewGame(current) {
  const { lists, today } = await get("choices");
  if (document.querySelector("dialog[open]")) return; // the button was pressed twice
  const view = viewOf(current);
  const own = current.title === "Practice" ? current : { ...USUAL_LIST, ...lastRules(view) };
  const list = listSelect(lists);
  const length = h("select", { name: "length" });
  const words = h("div.fields", field("Word list", list), field("Letters", length));
  const puzzle = puzzleField(
    current.assisted ? `Today's, ${whole(today)}` : "Such as 1207 or 2024-10-08",
  );
  const about = h("p.quiet");
  const problem = h("div", { role: "alert" });
  const fields = form(
    start,
    h("h2", { id: "new-game-title" }, "New game"),
    segments("Kind of game", "kind", KINDS[view]),
    about,
    puzzle,
    words,
    hardSwitch(current.hard),
    problem,
    h(
      "div.actions",
      button("button", null, "Cancel", close),
      h("button.button.primary", "Start"),
    ),
  );
  const dialog = h(
    "dialog",
    { "aria-labelledby": "new-game-title", closedby: "any", onclose: () => dialog.remove() },
    fields,
  );

  /** Only practice goes on with the last game's list. */
  function chooseKind() {
    const kind = fields.elements.kind.value;
    const chosen = OF_ANY_LIST.includes(kind) && own.list in lists ? own : USUAL_LIST;
    about.textContent = ABOUT[kind];
    words.hidden = OF_THE_TIMES.includes(kind);
    puzzle.hidden = !words.hidden;
    puzzle.control.required = kind === "replay";
    list.value = chosen.list;
    offerLengths(chosen.length);
  }

  function offerLengths(chosen) {
    const { lengths } = lists[list.value];
    fill(
      length,
      lengths.map((n) => h("option", { selected: n === chosen }, n)),
    );
    length.parentElement.hidden = lengths.length === 1;
  }

  async function start({ kind, ...values }) {
    const rules = { list: values.list, length: Number(values.length), hard: "hard" in values };
    try {
      const day = (!puzzle.hidden && values.puzzle.trim()) || "today";
      const game = await post("games", { ...rules, kind, puzzle: day });
      if (kind === Object.keys(KINDS[view])[0]) {
        kept.write(`${view} rules`, rules);
      }
      if (game.tiles.length) {
        toast(`A day has one game, and this one is ${game.over ? "finished" : "under way"}.`);
      }
      close();
      go(`#/${view}/${game.id}`);
    } catch (error) {
      fill(problem, failed(error));
    }
  }

  function close() {
    shieldFromTaps();
    dialog.close();
  }

  fields.addEventListener("change", ({ target }) => {
    if (target.name === "kind") chooseKind();
    if (target === list) offerLengths(Number(length.value));
    fill(problem);
  });
  chooseKind();
  document.body.append(dialog);
  dialog.showModal();
}
