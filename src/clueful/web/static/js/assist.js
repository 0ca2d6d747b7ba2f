// Assist: a companion to a game that is played elsewhere.

import { rateAlone, showAdvice } from "./advice.js";
import { Failure, get, latest, post, put } from "./api.js";
import { createBoard } from "./board.js";
import { explain } from "./contradiction.js";
import { button, fill, h } from "./dom.js";
import { counted, spokenRow, spokenTile } from "./format.js";
import { createHints } from "./hints.js";
import { isLetter } from "./keyboard.js";
import { openGame } from "./new-game.js";
import { speak, toast, warning } from "./notices.js";
import { createPanel } from "./panel.js";
import { createQueue } from "./queue.js";
import { Sheet } from "./sheet.js";
import { cluesOf, createTable, outcome } from "./table.js";
import { showWords } from "./words.js";

const FIRST_STEP = "Type the guess that you played.";
const NEXT_STEP = "Tap the tiles to match your game, then press Enter.";

export async function showAssist(main, asked, signal) {
  let game = await openGame("assist", asked, signal);
  /** The rows whose counts are known, with those counts. */
  let counts = { rows: cluesOf(game), left: game.left };
  /** Why the entered rows could not be saved, if they could not. */
  let trouble = null;

  const sheet = new Sheet(cluesOf(game), game);
  const inTurn = createQueue();
  const nextLook = latest(signal);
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

  function press(key) {
    if (/\d/.test(key)) return tapByNumber((Number(key) || 10) - 1);
    if (game.over && !trouble && !sheet.isRetyping) return;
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

  function rate() {
    board.element.focus();
    rateAlone(game, sheet.idea, table.tell, nextLook());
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
    if (trouble) throw new Failure("No word fits these rows. Correct a tile first.");
  }

  function save() {
    const rows = structuredClone(sheet.rows);
    nextLook();
    draw();
    return inTurn(async () => {
      try {
        game = await put(`games/${game.id}/rows`, { rows, revision: game.revision }, signal);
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
    counts = { rows: cluesOf(game), left: game.left };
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
    sheet.reset(cluesOf(game));
    adopt();
  }

  /** Draw the board, then ask what its draft would leave, or whether a trap lies ahead. */
  async function look() {
    const signal = nextLook();
    draw();
    if (trouble && !sheet.isRetyping) return table.tell(trouble.lines);
    const typing = sheet.draft.guess && !sheet.isFull;
    table.tell(guidance());
    if (typing) return;
    await inTurn();
    try {
      await (sheet.isColoured ? preview(signal) : warn(signal));
    } catch (error) {
      // Half-coloured rows often fit nothing, and any word may be played elsewhere.
      if (error.status !== 422 && error.status !== 409) throw error;
      if (error.reply.fixes) table.tell(h("p.quiet", "No word fits these colours yet."));
      else if (sheet.idea) table.tell(h("p.quiet", `${error.message} You can still enter it.`));
    }
  }

  function guidance() {
    if (sheet.isRetyping) return h("p.quiet", "Retype the word, then press Enter.");
    if (sheet.idea) return h("p.quiet", NEXT_STEP, " Not played yet? ", button("link", null, "Rate it", rate));
    if (sheet.isFull) return h("p.quiet", NEXT_STEP);
    return !sheet.rows.length && h("p.quiet", FIRST_STEP);
  }

  async function preview(signal) {
    const rows = structuredClone(sheet.shown);
    const body = { rows, revision: game.revision };
    counts = { rows, ...(await post(`games/${game.id}/preview`, body, signal)) };
    draw();
  }

  async function warn(signal) {
    if (game.over || !game.tiles.length || sheet.isRetyping) return;
    const alarm = await post(`games/${game.id}/warning`, { rate: sheet.idea }, signal);
    if (alarm.warning) table.tell(warning(alarm.warning));
  }

  function draw() {
    let agree = true;
    const rows = sheet.shown.map((row, index) => {
      agree &&= row.guess === counts.rows[index]?.guess && row.tiles === counts.rows[index].tiles;
      return { ...row, left: agree && !(game.won && index === game.tiles.length - 1) ? counts.left[index] : undefined };
    });
    const closed = game.over && !trouble && !sheet.isRetyping;
    board.show(rows, closed ? undefined : sheet.draft.row, trouble?.suspects);
  }

  addEventListener("focus", () => inTurn(() => catchUp()), { signal });
  fill(main, table.element);
  board.element.focus();
  adopt();
}
