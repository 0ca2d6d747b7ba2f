// Play: a game whose secret the program keeps.

import { Failure, Unanswered, latest, post, whenBack } from "./api.js";
import { createBoard } from "./board.js";
import { button, fill, h } from "./dom.js";
import { spokenRow } from "./format.js";
import { createHints } from "./hints.js";
import { isLetter } from "./keyboard.js";
import { askForNewGame } from "./new-game.js";
import { speak, toast, warning } from "./notices.js";
import { follow, hasMovedOn, isStale, onReturn, openGame, reread } from "./open-game.js";
import { createPanel } from "./panel.js";
import { createQueue } from "./queue.js";
import { cluesOf, createTable, outcome } from "./table.js";
import { showWords } from "./words.js";

export async function showPlay(main, asked, signal) {
  let game = await openGame("play", asked, signal);
  let typed = [];

  // Keys that are pressed while a guess is on its way belong to the next row.
  const inTurn = createQueue();
  const board = createBoard(game);
  const panel = createPanel(signal);
  const hints = createHints(
    () => game,
    (line) => table.tell(line),
    inTurn,
    signal,
  );
  const nextRetry = latest(signal);
  const words = panel.topic("list", "Words", (body, signal) => showWords(body, game, pick, signal));
  const table = createTable({
    game,
    board,
    panel,
    tools: [words, hints.element],
    ending: () => ({ tools: button("button", "plus", "Play again", () => askForNewGame(game)) }),
    press: (key) => inTurn(() => press(key)),
    signal,
  });

  async function press(key) {
    if (game.over) return;
    nextRetry(); // a word that waits is sent only as it was entered
    if (key === "Enter") return submit();
    if (key === "Backspace") typed.pop();
    else if (isLetter(key) && typed.length < game.length) typed.push(key);
    draw();
  }

  function pick(word) {
    nextRetry();
    typed = [...word];
    draw();
    panel.makeWay();
    board.element.focus();
  }

  async function submit() {
    const row = game.tiles.length;
    if (!typed.length) return;
    try {
      const move = { word: typed.join(""), revision: game.revision };
      game = follow(game, await post(`games/${game.id}/guesses`, move), signal);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (error instanceof Unanswered) return sendLater(error);
      if (isStale(error)) await catchUp();
      if (!typed.length) return; // the journal had it: only the reply was lost
      toast(error.message);
      return void board.animate(row, "refused");
    }
    typed = [];
    draw();
    hints.reset();
    table.tell();
    speak(`${spokenRow(cluesOf(game)[row])}. ${game.over ? outcome(game) : ""}`);
    reveal(row, game);
  }

  /** The revision that goes with it keeps a word from being played twice. */
  function sendLater(error) {
    const [retry, { revision }] = [nextRetry(), game];
    table.tell(warning(error.message));
    whenBack(retry).then(() =>
      inTurn(() => {
        table.tell();
        return !retry.aborted && revision === game.revision && submit();
      }),
    );
  }

  async function reveal(row, state) {
    await board.animate(row, "turning");
    if (state !== game) return; // a later row has the last word
    if (state.won) board.animate(row, "winning");
    if (state.note && !state.over) table.tell(h("p.quiet", state.note));
    table.settle(state);
    panel.refresh();
  }

  /** Take in what another tab or a terminal has played. */
  async function catchUp() {
    const state = await reread(game, signal);
    if (!hasMovedOn(game, state)) return;
    if (state.guesses.slice(game.guesses.length).includes(typed.join(""))) typed = [];
    game = follow(game, state, signal);
    draw();
    hints.reset();
    table.tell();
    table.settle(game);
    panel.refresh();
  }

  function draw() {
    const rows = cluesOf(game);
    if (game.over) board.show(rows);
    else board.show([...rows, { guess: typed.join("") }], rows.length);
  }

  onReturn(() => inTurn(catchUp), signal);
  draw();
  table.settle(game);
  table.tell(!game.tiles.length && h("p.quiet", "Type a word, and press Enter."), table.marking);
  fill(main, table.element);
  board.element.focus();
}
