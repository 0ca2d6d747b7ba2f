// Assist: a companion to a game that is played elsewhere.

import { showAdvice } from "./advice.js";
import { Failure, Unanswered, latest, post, put, whenBack } from "./api.js";
import { createBoard } from "./board.js";
import { explain, query } from "./contradiction.js";
import { button, fill, h, oneAtATime } from "./dom.js";
import { EnteredRows } from "./entered-rows.js";
import { counted, spokenRow, spokenTile, whole } from "./format.js";
import { createHints } from "./hints.js";
import { isLetter, placeOf } from "./keyboard.js";
import { speak, toast } from "./notices.js";
import { follow, hasMovedOn, isStale, onReturn, openGame, reread } from "./open-game.js";
import { createPanel } from "./panel.js";
import { createQueue } from "./queue.js";
import { editLink } from "./review-forms.js";
import { answerForm } from "./row-fields.js";
import { createRowNotes } from "./row-notes.js";
import { reviewRows, takeScreenshots } from "./screenshot.js";
import { cluesOf, createTable, outcome } from "./table.js";
import { heldFor, hold, send, sendWaitingRows } from "./unsaved.js";
import { showWords } from "./words.js";

export async function showAssist(main, asked, signal) {
  let game = await openGame("assist", asked, signal);
  /** Why the entered rows could not be saved, if they could not. */
  let trouble = null;
  /** Words on no list that the player has confirmed. */
  let trusted = [];
  let isJustFinished = false;

  const entered = new EnteredRows(cluesOf(game), game);
  const inTurn = createQueue();
  const nextRetry = latest(signal);
  const current = () => game;
  const board = createBoard(game, { tap, retype });
  const panel = createPanel(signal);
  const tellHint = (line) => (trouble ? look() : table.tell(line));
  const hints = createHints(current, tellHint, saved, signal);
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
  const lookAgain = () => inTurn(() => catchUp());
  const ending = ({ answer, has_words }) => ({
    prompt: !answer && has_words && answerForm(game, lookAgain),
    tools: isJustFinished ? button("button", "undo", "Undo", oneAtATime(reopen)) : editLink(game),
  });
  const picker = takeScreenshots(takeRows, signal, caution);
  const headTool = game.could_be_pictured && picker(h("span.unseen", "Read a screenshot"));
  const table = createTable({ game, board, panel, tools, headTool, ending, press, signal });
  const takesPictures = game.could_be_pictured;
  const notes = createRowNotes({ entered, table, draw, win, ready: inTurn, takesPictures, signal });

  function press(key) {
    if (game.over) return;
    if (/\d/.test(key)) return tapByNumber(placeOf(key));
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

  /** A screenshot's rows may go on from those on the board. Anything else needs a yes. */
  function caution(rows, puzzle) {
    if (!fitsPictures()) return null;
    if (puzzle && game.daily && puzzle !== game.number) {
      return `It seems to be puzzle ${whole(puzzle)}, and this game is ${whole(game.number)}.`;
    }
    const goesOn = isShown(rows.slice(0, entered.rows.length));
    return !goesOn && "These rows take the place of those on the board.";
  }

  const fitsPictures = () => game.could_be_pictured && !game.over;

  function takeRows(rows) {
    if (!fitsPictures()) {
      const cause = game.over ? "This game is finished." : "That board is not of this game.";
      return toast(cause, { label: "Review the screenshot", action: () => reviewRows(rows) });
    }
    const before = entered.rows;
    setRows(rows);
    async function takeBack() {
      await inTurn();
      if (game.over) await reopen();
      setRows(before);
    }
    toast(`Read ${counted(rows.length, "row")}.`, { label: "Undo", action: takeBack });
  }

  function setRows(rows) {
    entered.reset(rows.slice(0, game.turns));
    board.element.focus();
    save();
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

  function trust(word) {
    trusted.push(word);
    board.element.focus();
    save();
  }

  async function leaveHardMode() {
    await put(`games/${game.id}/record`, { hard: false, revision: game.revision });
    board.element.focus();
    await lookAgain();
  }

  async function reopen() {
    await post(`games/${game.id}/reopen`, { revision: game.revision });
    await lookAgain();
  }

  /** Resolves once what is on the board is saved, so that a question is about just that. */
  async function saved() {
    if (entered.isColoured) enter();
    await inTurn();
    if (trouble) throw trouble.failure;
  }

  function save() {
    hold(game, entered.rows, trusted);
    notes.stop();
    draw();
    return inTurn(sendHeld);
  }

  async function sendHeld() {
    const held = heldFor(game);
    if (!held) return trouble || !isShown(cluesOf(game)) ? resume() : look();
    try {
      game = follow(game, await send(game.id, game.revision), signal);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (isStale(error)) return catchUp(error.message);
      if (error instanceof Unanswered) whenBack(nextRetry()).then(() => inTurn(sendHeld));
      trouble = explain(error, held.rows, { mend, retype, trust, leaveHardMode });
      panel.close();
      return look();
    }
    isJustFinished = game.over;
    adopt();
    const last = held.rows.at(-1);
    if (last) speak(`${spokenRow(last)}. ${game.over ? outcome(game) : left()}`);
  }

  const isShown = (rows) => JSON.stringify(rows) === JSON.stringify(entered.rows);
  const left = () => `${counted(game.left.at(-1), "word")} left.`;

  /** Show what follows from the saved game. */
  function adopt() {
    if (game.over) entered.reset(cluesOf(game));
    entered.count(cluesOf(game), game.left);
    trouble = null;
    hints.reset();
    table.settle(game);
    if (!entered.isColoured) panel.refresh();
    look();
  }

  /** Take in what was entered elsewhere. `message` is shown if the rows here give way to it. */
  async function catchUp(message) {
    await sendWaitingRows(signal);
    const state = await reread(game, signal);
    const owed = heldFor(game)?.rows ?? cluesOf(game); // another tab may have changed these too
    if (!message && !hasMovedOn(game, state) && isShown(owed)) return;
    game = follow(game, state, signal);
    return resume(message);
  }

  /** Put the journal's rows on the board, or else those that it is still owed. */
  function resume(message) {
    const held = heldFor(game);
    const rows = held?.rows ?? cluesOf(game);
    if (!isShown(rows)) {
      if (message) toast(message);
      entered.reset(rows);
    }
    trusted = held?.trusted ?? trusted;
    adopt();
    return held && sendHeld();
  }

  function look() {
    draw();
    const doubt = !entered.draft.guess && game.doubt;
    if (!(trouble || doubt) || entered.isRetyping) {
      notes.update(current); // never waited for, since it waits its own turn in the queue
    } else {
      notes.stop();
      table.tell(trouble ? trouble.lines : query(doubt, cluesOf(game), mend));
    }
  }

  function draw() {
    board.show(entered.counted, game.over ? undefined : entered.draft.row, trouble?.suspects);
  }

  onReturn(lookAgain, signal);
  adopt();
  fill(main, table.element);
  (main.querySelector(".result input") ?? board.element).focus();
  if (heldFor(game)) inTurn(() => resume());
}
