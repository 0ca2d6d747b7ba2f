// Rows in Assist that the journal lacks: it refused them, or clueful was not running. The browser
// keeps them, so that they outlast a reload or a look at another view.

import { Failure, Unanswered, put } from "./api.js";
import { kept } from "./kept.js";

const PREFIX = "unsaved ";
const DAY_MILLISECONDS = 86_400_000;

const read = (id) => kept.read(PREFIX + id);
const write = (id, held) => kept.write(PREFIX + id, held);
const midnight = () => new Date().setHours(0, 0, 0, 0);
const savedRows = (game) => `${game.guesses} ${game.tiles}`;
const enteredRows = (rows) => `${rows.map((row) => row.guess)} ${rows.map((row) => row.tiles)}`;

const release = (id) => kept.remove(PREFIX + id);

/** Keep `rows`, which are about to be sent. `trusted` are the confirmed words that no list has. */
export function hold(game, rows, trusted) {
  const held = read(game.id);
  const day = held && held.rows[0]?.guess === rows[0]?.guess ? held.day : midnight();
  // What the journal may hold without anyone else having written: a reply can be lost.
  const ours = [...(held?.ours ?? [savedRows(game)]), enteredRows(rows)];
  write(game.id, { rows, trusted, revision: game.revision, day, ours });
}

/** What is held for `game`, unless the journal has rows by now that came from elsewhere. */
export function heldFor(game) {
  const held = read(game.id);
  const isOwed = held?.ours.includes(savedRows(game)) && enteredRows(held.rows) !== savedRows(game);
  if (isOwed && !game.over) return held;
  release(game.id);
}

/** Send the rows that are held for a game, and give the game as it then is. */
export async function send(id, revision) {
  const held = read(id);
  const { rows, trusted, day } = held;
  // A first row that has waited overnight still belongs to the day that it was entered on.
  const days_ago = Math.max(Math.round((midnight() - day) / DAY_MILLISECONDS), 0);
  try {
    const state = await put(`games/${id}/rows`, { rows, trusted, revision, days_ago });
    const now = read(id);
    release(id);
    if (now && enteredRows(now.rows) !== enteredRows(rows)) {
      write(state.id, { ...now, revision: state.revision });
    }
    return state;
  } catch (error) {
    if (read(id)) write(id, { ...read(id), isRefused: !(error instanceof Unanswered) });
    throw error;
  }
}

/** Save what was entered while clueful was not running, whichever view opens next. */
export async function sendWaitingRows(signal) {
  for (const id of kept.after(PREFIX)) {
    const held = read(id);
    if (!held || held.isRefused) continue;
    await send(id, held.revision).catch((error) => {
      if (!(error instanceof Failure)) throw error;
    });
    signal.throwIfAborted();
  }
}
