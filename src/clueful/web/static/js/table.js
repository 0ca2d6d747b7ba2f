// What Play and Assist share: a heading, the board, a note, the tools and the keyboard.

import { button, capitals, fill, h, icon, iconLink, shieldFromTaps } from "./dom.js";
import { counted, detailsOf } from "./format.js";
import { createOffer } from "./history.js";
import { createKeyboard, listenToKeys } from "./keyboard.js";
import { askForNewGame } from "./new-game.js";
import { shareButton } from "./share.js";

/**
 * `press` gets each key, from either keyboard. `ending(game)` gives the `prompt` and the `tools` of
 * a finished game's card. `headTool` stands by the heading until then.
 */
export function createTable({ game, board, panel, tools, headTool, ending, press, signal }) {
  const keyboard = createKeyboard(game.alphabet, press);
  const [heading, editing] = [h("div"), h("span")];
  const mark = h("span.badge", { hidden: true }, "With hints");
  const helps = game.assisted ? "Words, Hint and Advice" : "Words and Hint";
  const marking = h("p.quiet", `${helps} mark a game as played with hints.`);
  const offer = h("div.offer-room", createOffer(signal));
  const note = h("div.note", { "aria-live": "polite" });
  const controls = [h("div.actions", tools), keyboard.element];
  const foot = h("div.foot", controls);
  const newGame = button("button.small", "plus", "New game", () => askForNewGame(game));
  const element = h(
    "div.table",
    { "--turns": game.turns, "--length": game.length },
    h(
      "div.stage",
      h("header", heading, headTool, editing, newGame),
      offer,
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
  addEventListener("helped", () => showMark(true), { signal });

  function showMark(isHelped) {
    mark.hidden = !isHelped;
    marking.hidden = isHelped || game.over;
  }

  /** Show the keys that `state` has earned or, if it is over, the result in their place. */
  function settle(state) {
    const focused = document.activeElement;
    const isSame = state.id === game.id;
    game = state;
    fill(heading, h("h1", game.title), h("p.quiet", detailsOf(game)), mark);
    fill(editing, game.assisted && iconLink("edit", "Edit this game", `#/edit/${game.id}`));
    showMark(game.hints > 0 || (isSame && !mark.hidden));
    if (headTool) headTool.hidden = game.over;
    offer.hidden = game.tiles.length > 0;
    keyboard.colour(game.keyboard);
    if (element.isConnected && game.over === foot.contains(keyboard.element)) shieldFromTaps();
    if (game.over) {
      panel.close();
      fill(foot, result(game, ending(game)));
    } else if (!foot.contains(keyboard.element)) {
      fill(foot, controls);
    }
    const asking = foot.querySelector("input");
    if (asking || !focused.isConnected) (asking ?? board.element).focus();
    if (!signal.aborted) dispatchEvent(new CustomEvent("settled", { detail: { game, press } }));
  }

  /** Show these lines under the board. With none, say what marks a game. */
  const tell = (...lines) => fill(note, lines.flat(Infinity).some(Boolean) ? lines : marking);

  return { element, marking, settle, tell };
}

export function outcome({ won, tiles, answer }) {
  if (won) return `Solved in ${counted(tiles.length, "guess", "guesses")}`;
  return answer ? `The word was ${capitals(answer)}` : "Out of turns";
}

const result = (game, { prompt, tools }) =>
  h(
    "section.card.result",
    h("h2", outcome(game)),
    prompt || h("p.quiet", "Was it skill or luck?"),
    h(
      "div.actions",
      h("a.button.primary", { href: `#/review/${game.id}` }, icon("chart"), "Review"),
      shareButton(game.share),
      tools,
    ),
  );

/** A game's rows, each `{guess, tiles}`. A share text's have no guess. */
export const cluesOf = (game) =>
  game.tiles.map((tiles, row) => ({ guess: game.guesses[row] ?? "", tiles }));
