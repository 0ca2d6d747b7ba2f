// Fields for a saved game's words and answer, and sending them to be checked.

import { put } from "./api.js";
import { button, fill, form, h, set, wordInput } from "./dom.js";
import { NEXT_TILE } from "./entered-rows.js";
import { spokenTile } from "./format.js";
import { failed } from "./notices.js";

/** `beside(row)` gives what stands before each word. */
export const rowFields = (game, beside, attributes) =>
  h(
    "ol.blanks",
    game.tiles.map((_, row) =>
      h(
        "li",
        beside(row),
        wordInput({
          name: `guess ${row}`,
          "aria-label": `Guess ${row + 1}`,
          value: game.guesses[row],
          ...attributes,
        }),
      ),
    ),
  );

/** Fields with tiles to tap, which change `tiles`. Call `draw` once the fields are filled in. */
export function editableRows(game, tiles, attributes) {
  const buttons = tiles.map((row) =>
    row.map((_, place) =>
      button("tile", null, "", () => {
        row[place] = NEXT_TILE[row[place]];
        element.dispatchEvent(new Event("input", { bubbles: true }));
      }),
    ),
  );
  const beside = (row) =>
    h("span.tiles", { role: "group", "aria-label": `Tiles of row ${row + 1}` }, buttons[row]);
  const element = rowFields(game, beside, attributes);

  function draw() {
    element.querySelectorAll("input").forEach((input, row) => {
      const letters = [...input.value.trim()];
      buttons[row].forEach((tile, place) => {
        const name = spokenTile(letters[place] ?? "", tiles[row][place]);
        tile.textContent = letters[place] ?? "";
        set(tile, "data-tile", tiles[row][place]);
        set(tile, "aria-label", tile.matches(".suspect") ? `${name}, suspect` : name);
      });
    });
  }

  element.addEventListener("input", draw);
  return { element, buttons, draw };
}

export const guessesIn = (game, values) =>
  game.tiles.map((_, row) => values[`guess ${row}`].trim());

/**
 * A form that corrects `game`. `changes(values)` gives what is to change; `done` gets the reply.
 * `contents(problem)` lays out the fields around the place for a refusal, which marks its row.
 */
export function correctingForm(game, changes, done, contents) {
  const problem = h("div.stack.problem", { role: "alert" });
  const trusted = [];
  const home = h("div.problem-room", problem);
  const element = form(send, contents(home));

  async function send(values) {
    for (const control of element.elements) set(control, "aria-invalid", false);
    try {
      const edit = { ...changes(values), trusted, revision: game.revision };
      await done(await put(`games/${game.id}/record`, edit));
    } catch (error) {
      const { row, unlisted } = error.reply ?? {};
      const keep = () => {
        trusted.push(unlisted);
        element.requestSubmit();
      };
      const offer = unlisted && h("div.actions", button("button.small", null, "Keep it", keep));
      const faulty = element.elements[`guess ${row}`] ?? (unlisted && element.elements.answer);
      (faulty?.closest("li") ?? home).append(problem); // beside its row, which is then in sight
      fill(problem, failed(error), offer);
      if (!faulty) return;
      set(faulty, "aria-invalid", "true");
      faulty.focus();
    }
  }

  return element;
}

/** For a game that has just been lost. */
export const answerForm = (game, done) =>
  correctingForm(
    game,
    ({ answer }) => ({ answer }),
    done,
    (problem) => [
      h(
        "div.fields",
        wordInput({
          name: "answer",
          required: true,
          "aria-label": "The answer",
          placeholder: "What was the word?",
        }),
        h("button.button", "Save"),
      ),
      problem,
    ],
  );
