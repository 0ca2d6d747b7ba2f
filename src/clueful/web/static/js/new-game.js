// Finding the game that a view opens, and the dialog that starts another.

import { get, post } from "./api.js";
import { button, field, fill, form, h, segments } from "./dom.js";
import { whole } from "./format.js";
import { failed } from "./notices.js";
import { hardSwitch, listSelect, puzzleField } from "./rules-fields.js";

const KINDS = {
  play: { practice: "Practice", daily: "Daily word", replay: "Past puzzle" },
  assist: { wordle: "The day's Wordle", elsewhere: "Another game" },
};
const ABOUT = {
  practice: "A word drawn at random.",
  daily: "clueful's own word for today, the same for everyone.",
  replay: "A real Wordle again. Sync past answers in Stats first.",
  wordle: "It counts in your daily statistics.",
  elsewhere: "Any other game that you play elsewhere. It counts as practice.",
};

export const viewOf = (game) => (game.assisted ? "assist" : "play");

/** The game in the address, or this tab's last, or one left unfinished, or a new one. */
export async function openGame(view, asked, signal) {
  const remembered = sessionStorage[view];
  delete sessionStorage[view]; // if it cannot be opened, the next visit starts afresh
  const id = parseInt(asked || remembered) || (await get("choices", signal))[view];
  const game = await (id
    ? get(`games/${id}`, signal)
    : post("games", { ...lastRules(view), kind: Object.keys(KINDS[view])[0] }, signal));
  if (viewOf(game) !== view) {
    location.replace(`#/${viewOf(game)}/${game.id}`);
    throw new DOMException("The game belongs to another view.", "AbortError");
  }
  sessionStorage[view] = game.id;
  history.replaceState(null, "", `#/${view}/${game.id}`);
  return game;
}

const lastRules = (view) => JSON.parse(localStorage[`${view} rules`] ?? "{}");

export async function askForNewGame(current) {
  const { lists, today } = await get("choices");
  const view = viewOf(current);
  const list = listSelect(lists, current.list);
  const length = h("select", { name: "length" });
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
    h("div.fields", field("Word list", list), field("Letters", length)),
    hardSwitch(current.hard),
    problem,
    h(
      "div.actions",
      button("button", null, "Cancel", () => dialog.close()),
      h("button.button.primary", "Start"),
    ),
  );
  const dialog = h(
    "dialog",
    { "aria-labelledby": "new-game-title", closedby: "any", onclose: () => dialog.remove() },
    fields,
  );

  function adapt() {
    const kind = fields.elements.kind.value;
    const chosen = Number(length.value) || current.length;
    about.textContent = ABOUT[kind];
    puzzle.hidden = kind !== "replay" && kind !== "wordle";
    puzzle.control.required = kind === "replay";
    fill(
      length,
      lists[list.value].lengths.map((n) => h("option", { selected: n === chosen }, n)),
    );
    length.parentElement.hidden = length.options.length === 1;
    fill(problem);
  }

  async function start(values) {
    const rules = { list: values.list, length: Number(values.length), hard: "hard" in values };
    try {
      const day = (!puzzle.hidden && values.puzzle.trim()) || "today";
      const game = await post("games", { ...rules, kind: values.kind, puzzle: day });
      if (values.kind !== "elsewhere") localStorage[`${view} rules`] = JSON.stringify(rules);
      dialog.close();
      location.hash = `#/${view}/${game.id}`;
    } catch (error) {
      fill(problem, failed(error));
    }
  }

  fields.addEventListener("change", adapt);
  adapt();
  document.body.append(dialog);
  dialog.showModal();
}
