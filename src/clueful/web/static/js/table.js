// What Play and Assist share: a heading, the board, a note, the tools and the keyboard.

import { button, fill, h, icon } from "./dom.js";
import { counted, detailsOf } from "./format.js";
import { createKeyboard, listenToKeys } from "./keyboard.js";
import { askForNewGame } from "./new-game.js";
import { shareButton } from "./share.js";

/** `press` gets each key, from either keyboard. `lastTool` stays once the game is over. */
export function createTable({ game, board, panel, tools, lastTool, press, signal }) {
  const keyboard = createKeyboard(game.alphabet, press);
  const note = h("div.note", { "aria-live": "polite" });
  const controls = [h("div.actions", tools), keyboard.element];
  const foot = h("div.foot", controls);
  const element = h(
    "div.table",
    h(
      "div.stage",
      h(
        "header",
        h("div", h("h1", game.title), h("p.quiet", detailsOf(game))),
        button("button.small", "plus", "New game", () => askForNewGame(game)),
      ),
      h("div.board-room", board.element),
      note,
      foot,
    ),
    panel.element,
  );

  listenToKeys((key) => {
    // Once the player types, Enter is for the word and not for the last button used.
    if (key !== "Enter" && !/\d/.test(key)) board.element.focus({ preventScroll: true });
    press(key);
  }, signal);

  /** Show the keys that `state` has earned or, if it is over, the result in their place. */
  function settle(state) {
    const focused = document.activeElement;
    keyboard.colour(state.keyboard);
    if (state.over) {
      panel.close();
      fill(foot, result(state, lastTool));
    } else if (!keyboard.element.isConnected) {
      fill(foot, controls);
    }
    if (!focused.isConnected) board.element.focus();
  }

  return { element, settle, tell: (...lines) => fill(note, lines) };
}

export function outcome({ won, tiles, answer }) {
  if (won) return `Solved in ${counted(tiles.length, "guess", "guesses")}`;
  return answer ? `The word was ${answer.toUpperCase()}` : "Out of turns";
}

const result = (game, lastTool) =>
  h(
    "section.card.result",
    h("h2", outcome(game)),
    h("p.quiet", "Was it skill or luck?"),
    h(
      "div.actions",
      h("a.button.primary", { href: `#/review/${game.id}` }, icon("chart"), "Review"),
      shareButton(game.share),
      lastTool,
    ),
  );

/** A game's rows, each `{guess, tiles}`. */
export const cluesOf = (game) =>
  game.guesses.map((guess, row) => ({ guess, tiles: game.tiles[row] }));
