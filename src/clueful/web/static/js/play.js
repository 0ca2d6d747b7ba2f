// Play: a game whose secret the program keeps.

import { Failure, get, post } from "./api.js";
import { createBoard } from "./board.js";
import { button, fill, h } from "./dom.js";
import { spokenRow } from "./format.js";
import { createHints } from "./hints.js";
import { isLetter } from "./keyboard.js";
import { askForNewGame, openGame } from "./new-game.js";
import { speak, toast } from "./notices.js";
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
  const hints = createHints(game, (line) => table.tell(line), inTurn, signal);
  const words = panel.topic("list", "Words", (body, signal) => showWords(body, game, pick, signal));
  const table = createTable({
    game,
    board,
    panel,
    tools: [words, hints.element],
    lastTool: button("button", "plus", "Play again", () => askForNewGame(game)),
    press: (key) => inTurn(() => press(key)),
    signal,
  });

  async function press(key) {
    if (game.over) return;
    if (key === "Enter") return submit();
    if (key === "Backspace") typed.pop();
    else if (isLetter(key) && typed.length < game.length) typed.push(key);
    draw();
  }

  function pick(word) {
    typed = [...word];
    draw();
    panel.makeWay();
    board.element.focus();
  }

  async function submit() {
    const row = game.tiles.length;
    if (!typed.length) return;
    try {
      const word = typed.join("");
      game = await post(`games/${game.id}/guesses`, { word, revision: game.revision });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      toast(error.message);
      board.animate(row, "refused");
      return error.status === 409 && catchUp();
    }
    typed = [];
    draw();
    hints.reset();
    table.tell();
    speak(`${spokenRow(cluesOf(game)[row])}. ${game.over ? outcome(game) : ""}`);
    reveal(row, game);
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
    const state = await get(`games/${game.id}`, signal);
    if (state.revision === game.revision) return;
    game = state;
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

  addEventListener("focus", () => inTurn(catchUp), { signal });
  draw();
  table.settle(game);
  if (!game.tiles.length) table.tell(h("p.quiet", "Type a word, and press Enter."));
  fill(main, table.element);
  board.element.focus();
}
