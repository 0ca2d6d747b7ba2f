// Assist: a companion to a game that is played elsewhere.

import { showAdvice } from "./advice.js";
import { Failure, get, put } from "./api.js";
import { createBoard } from "./board.js";
import { explain } from "./contradiction.js";
import { button, fill } from "./dom.js";
import { counted, spokenRow, spokenTile } from "./format.js";
import { createHints } from "./hints.js";
import { isLetter } from "./keyboard.js";
import { openGame } from "./new-game.js";
import { speak, toast } from "./notices.js";
import { createOutlook } from "./outlook.js";
import { createPanel } from "./panel.js";
import { createQueue } from "./queue.js";
import { Sheet } from "./sheet.js";
import { cluesOf, createTable, outcome } from "./table.js";
import { showWords } from "./words.js";

export async function showAssist(main, asked, signal) {
  let game = await openGame("assist", asked, signal);
  /** Why the entered rows could not be saved, if they could not. */
  let trouble = null;
  /** How often rows from elsewhere have replaced the sheet's. */
  let catchUps = 0;

  const sheet = new Sheet(cluesOf(game), game);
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
      await showAdvice(body, game, sheet.idea, pick, signal);
    }),
    button("button", "undo", "Undo", undo),
  ];
  const lastTool = button("button", "undo", "Undo", undo);
  const table = createTable({ game, board, panel, tools, lastTool, press, signal });
  const outlook = createOutlook({ sheet, tell: table.tell, draw, win, ready: inTurn, signal });
  const isClosed = () => game.over && !trouble && !sheet.isRetyping;

  function press(key) {
    if (/\d/.test(key)) return tapByNumber((Number(key) || 10) - 1);
    if (isClosed()) return;
    if (key === "Enter") return enter();
    if (key === "Backspace") sheet.erase();
    else if (isLetter(key)) sheet.type(key);
    look();
  }

  function tapByNumber(place) {
    const row = sheet.draft.guess ? sheet.draft.row : sheet.rows.length - 1;
    if (place < [...(sheet.shown[row]?.guess ?? "")].length) tap(row, place);
  }

  function tap(row, place) {
    const { guess, tiles } = sheet.tap(row, place);
    speak(spokenTile([...guess][place], tiles[place]));
    return row === sheet.draft.row ? look() : save();
  }

  function retype(row) {
    sheet.retype(row);
    table.settle({ ...game, over: false });
    board.element.focus();
    look();
  }

  function pick(word) {
    sheet.reset(sheet.rows);
    sheet.draft.guess = word;
    panel.makeWay();
    board.element.focus();
    look();
  }

  function enter() {
    if (sheet.isFull) {
      sheet.enter();
      return save();
    }
    if (!sheet.draft.guess) return;
    toast(`A word has ${game.length} letters.`);
    board.animate(sheet.draft.row, "refused");
  }

  function undo() {
    sheet.undo();
    save();
  }

  function win() {
    sheet.enter("g");
    board.element.focus();
    save();
  }

  function mend({ row, tiles }) {
    sheet.rows[row].tiles = tiles;
    board.element.focus();
    save();
  }

  /** Resolves once what is on the board is saved, so that a question is about just that. */
  async function saved() {
    if (sheet.isColoured) enter();
    await inTurn();
    if (trouble) throw trouble.failure;
  }

  function save() {
    const [rows, asOf] = [structuredClone(sheet.rows), catchUps];
    outlook.stop();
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
    sheet.count(cluesOf(game), game.left);
    trouble = null;
    hints.reset();
    table.settle(game);
    if (!sheet.isColoured) panel.refresh();
    look();
  }

  /** Take in what another tab or a terminal has entered. */
  async function catchUp(message) {
    const state = await get(`games/${game.id}`, signal);
    if (state.revision === game.revision) return;
    if (message) toast(message);
    game = state;
    catchUps++;
    sheet.reset(cluesOf(game));
    adopt();
  }

  function look() {
    draw();
    if (!trouble || sheet.isRetyping) return outlook.look(() => game);
    outlook.stop();
    table.tell(trouble.lines);
  }

  function draw() {
    board.show(sheet.counted, isClosed() ? undefined : sheet.draft.row, trouble?.suspects);
  }

  addEventListener("focus", () => inTurn(() => catchUp()), { signal });
  fill(main, table.element);
  board.element.focus();
  adopt();
}
