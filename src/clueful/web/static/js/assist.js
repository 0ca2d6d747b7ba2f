// Assist: a companion to a game that is played elsewhere.

import { showAdvice } from "./advice.js";
import { Failure, get, put } from "./api.js";
import { createBoard } from "./board.js";
import { explain, query } from "./contradiction.js";
import { button, fill } from "./dom.js";
import { EnteredRows } from "./entered-rows.js";
import { counted, spokenRow, spokenTile } from "./format.js";
import { createHints } from "./hints.js";
import { isLetter } from "./keyboard.js";
import { openGame } from "./new-game.js";
import { speak, toast } from "./notices.js";
import { createPanel } from "./panel.js";
import { createQueue } from "./queue.js";
import { createRowNotes } from "./row-notes.js";
import { cluesOf, createTable, outcome } from "./table.js";
import { showWords } from "./words.js";

export async function showAssist(main, asked, signal) {
  let game = await openGame("assist", asked, signal);
  /** Why the entered rows could not be saved, if they could not. */
  let trouble = null;
  /** How often rows from elsewhere have replaced the board's. */
  let catchUps = 0;

  const entered = new EnteredRows(cluesOf(game), game);
  const inTurn = createQueue();
  const board = createBoard(game, { tap, retype });
  const panel = createPanel(signal);
  const hints = createHints(game, (line) => table.tell(line), saved, signal);
  const tools = [
    panel.topic("list", "Words", async (body, signal) => {
      await saved();
      await showWords(body, game, pick, signal);
    }),
    hints.element,
    panel.topic("target", "Advice", async (body, signal) => {
      await saved();
      await showAdvice(body, game, entered.idea, pick, signal);
    }),
    button("button", "undo", "Undo", undo),
  ];
  const lastTool = button("button", "undo", "Undo", undo);
  const table = createTable({ game, board, panel, tools, lastTool, press, signal });
  const notes = createRowNotes({ entered, tell: table.tell, draw, win, ready: inTurn, signal });
  const isClosed = () => game.over && !trouble && !entered.isRetyping;

  function press(key) {
    if (/\d/.test(key)) return tapByNumber((Number(key) || 10) - 1);
    if (isClosed()) return;
    if (key === "Enter") return enter();
    if (key === "Backspace") entered.erase();
    else if (isLetter(key)) entered.type(key);
    look();
  }

  function tapByNumber(place) {
    const row = entered.draft.guess ? entered.draft.row : entered.rows.length - 1;
    if (place < [...(entered.shown[row]?.guess ?? "")].length) tap(row, place);
  }

  function tap(row, place) {
    const { guess, tiles } = entered.tap(row, place);
    speak(spokenTile([...guess][place], tiles[place]));
    return row === entered.draft.row ? look() : save();
  }

  function retype(row) {
    entered.retype(row);
    table.settle({ ...game, over: false });
    board.element.focus();
    look();
  }

  function pick(word) {
    entered.reset(entered.rows);
    entered.draft.guess = word;
    panel.makeWay();
    board.element.focus();
    look();
  }

  function enter() {
    if (entered.isFull) {
      entered.enter();
      return save();
    }
    if (!entered.draft.guess) return;
    toast(`A word has ${game.length} letters.`);
    board.animate(entered.draft.row, "refused");
  }

  function undo() {
    entered.undo();
    save();
  }

  function win() {
    entered.enter("g");
    board.element.focus();
    save();
  }

  function mend({ row, tiles }) {
    entered.rows[row].tiles = tiles;
    board.element.focus();
    save();
  }

  /** Resolves once what is on the board is saved, so that a question is about just that. */
  async function saved() {
    if (entered.isColoured) enter();
    await inTurn();
    if (trouble) throw trouble.failure;
  }

  function save() {
    const [rows, asOf] = [structuredClone(entered.rows), catchUps];
    notes.stop();
    draw();
    return inTurn(async () => {
      if (asOf !== catchUps) return; // these rows would overwrite ones that they never saw
      try {
        game = await put(`games/${game.id}/rows`, { rows, revision: game.revision });
        adopt();
        if (rows.length) speak(`${spokenRow(rows.at(-1))}. ${game.over ? outcome(game) : left()}`);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        if (error.status === 409) return catchUp(error.message);
        trouble = explain(error, rows, mend);
        table.settle({ ...game, over: false });
        panel.close();
        look();
      }
    });
  }

  const left = () => `${counted(game.left.at(-1), "word")} left.`;

  /** Show what follows from the saved game. */
  function adopt() {
    entered.count(cluesOf(game), game.left);
    trouble = null;
    hints.reset();
    table.settle(game);
    if (!entered.isColoured) panel.refresh();
    look();
  }

  /** Take in what another tab or a terminal has entered. */
  async function catchUp(message) {
    const state = await get(`games/${game.id}`, signal);
    if (state.revision === game.revision) return;
    if (message) toast(message);
    game = state;
    catchUps++;
    entered.reset(cluesOf(game));
    adopt();
  }

  function look() {
    draw();
    const doubt = !entered.draft.guess && game.doubt;
    if (!(trouble || doubt) || entered.isRetyping) return notes.update(() => game);
    notes.stop();
    table.tell(trouble ? trouble.lines : query(doubt, cluesOf(game), mend));
  }

  function draw() {
    board.show(entered.counted, isClosed() ? undefined : entered.draft.row, trouble?.suspects);
  }

  addEventListener("focus", () => inTurn(() => catchUp()), { signal });
  fill(main, table.element);
  board.element.focus();
  adopt();
}
