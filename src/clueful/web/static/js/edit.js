// Edit: correcting a saved game, reopening it in Assist, or removing it.

import { get, post, remove } from "./api.js";
import { announce } from "./changes.js";
import { button, field, fill, h, oneAtATime, shieldFromTaps, toggle, wordInput } from "./dom.js";
import { detailsOf } from "./format.js";
import { correctingForm, editableRows, guessesIn } from "./row-fields.js";
import { hardSwitch, listSelect, puzzleField } from "./rules-fields.js";
import { squares } from "./tiles.js";
import { forgetFields, keepFields, remembered } from "./visits.js";

export async function showEdit(main, subject, signal) {
  const [game, { lists }] = await Promise.all([
    get(`games/${parseInt(subject) || 0}/record`, signal),
    get("choices", signal),
  ]);
  const { from } = remembered();

  /** Go back, or else to `hash`. */
  function leave(reply, hash) {
    if (reply) announce(reply);
    forgetFields();
    delete remembered().tiles;
    shieldFromTaps();
    if (!hash && from) history.back();
    else location.replace(hash || "#/stats");
  }

  const discard = async () =>
    leave(await remove(`games/${game.id}`), from !== "stats" && "#/stats");
  const reopen = async () =>
    leave(
      await post(`games/${game.id}/reopen`, { revision: game.revision }),
      `#/assist/${game.id}`,
    );
  // Assist's last address may have been today's, which a game with another number no longer is.
  const close = (reply) => leave(reply, reply && from === "assist" && `#/assist/${game.id}`);
  const canReopen = game.assisted && game.over && game.has_words;

  fill(
    main,
    h(
      "div.page.slim",
      h("header", h("div", h("h1", game.title), h("p.lead", detailsOf(game)))),
      h("div.card", game.assisted ? corrector(game, lists, close) : playedHere(game)),
      h(
        "div.actions",
        canReopen && button("button", "undo", "Reopen in Assist", oneAtATime(reopen)),
        button("button.danger", "close", "Remove", oneAtATime(discard)),
      ),
      h(
        "p.quiet",
        canReopen && "Reopening takes back the last row. ",
        "Every change can be undone, at once or later in Stats.",
      ),
    ),
  );
}

const playedHere = (game) => [
  h("div.stack.squares-only", game.tiles.map(squares)),
  h("p", "This game was played here, so its rows are as they happened."),
];

function corrector(game, lists, leave) {
  const tiles = (remembered().tiles ??= game.tiles.map((row) => [...row]));
  const rows = editableRows(game, tiles, { required: game.has_words });
  const answer = field(
    "The answer",
    wordInput({ name: "answer", value: game.won ? "" : game.answer }),
  );
  const puzzle = puzzleField("Such as 1207 or 2024-10-08");
  puzzle.control.value = game.number ?? "";
  const fitting = Object.entries(lists).filter(([, each]) => each.lengths.includes(game.length));

  function changes(values) {
    const guesses = guessesIn(game, values);
    while (guesses.at(-1) === "") guesses.pop(); // a share text's words may stay unknown
    return {
      guesses,
      tiles: tiles.map((row) => row.join("")),
      answer: answer.hidden ? null : values.answer,
      daily: "daily" in values,
      puzzle: puzzle.hidden ? null : values.puzzle,
      list: values.list,
      hard: "hard" in values,
    };
  }

  const fields = correctingForm(game, changes, leave, (problem) => [
    tiles.length > 0 && h("p.quiet", "Tap a tile to change its colour."),
    rows.element,
    answer,
    game.could_be_daily &&
      toggle("Daily game", "It is your result for a Wordle puzzle", {
        name: "daily",
        checked: game.daily,
      }),
    puzzle,
    game.list && field("Word list", listSelect(Object.fromEntries(fitting), game.list)),
    hardSwitch(game.hard),
    problem,
    h(
      "div.actions",
      h("button.button.primary", "Save"),
      button("button", null, "Cancel", () => leave()),
    ),
  ]);

  function draw() {
    const isLost = tiles.length === game.turns && tiles.at(-1).some((tile) => tile !== "g");
    answer.hidden = !isLost || game.knows_answer;
    puzzle.hidden = !fields.elements.daily?.checked;
    puzzle.control.required = !puzzle.hidden;
  }

  fields.style.setProperty("--length", game.length);
  keepFields(fields).addEventListener("input", draw);
  rows.draw();
  draw();
  return fields;
}
