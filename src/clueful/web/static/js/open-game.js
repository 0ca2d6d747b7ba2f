// Finding the game that a view opens, and following it when the journal has moved on.

import { get, post } from "./api.js";
import { spellIn } from "./dom.js";
import { kept, keptInTab } from "./kept.js";
import { toast } from "./notices.js";
import { go, refresh, rename } from "./visits.js";

export const viewOf = (game) => (game.assisted ? "assist" : "play");

/** The list and the mode that a view's last game of its own choosing had. */
export const lastRules = (view) => kept.read(`${view} rules`) ?? {};

export const isTodays = (game) => game.daily && game.number === game.today;

/** The game in the address, or this tab's last of today, or the one that the view goes on with. */
export async function openGame(view, asked, signal) {
  const last = keptInTab.read(view) ?? {};
  let game = parseInt(asked) && (await get(`games/${parseInt(asked)}`, signal));
  if (!game && last.id) {
    game = await get(`games/${last.id}`, signal).catch(() => signal.throwIfAborted());
    if (game?.today !== last.today || (game.assisted && game.over)) game = null;
  }
  game ||= await usualGame(view, signal);
  if (viewOf(game) !== view) {
    location.replace(`#/${viewOf(game)}/${game.id}`);
    throw new DOMException("The game belongs to another view.", "AbortError");
  }
  stayWith(game);
  spellIn(game.language);
  return game;
}

async function usualGame(view, signal) {
  const rules = lastRules(view);
  if (view === "assist") return post("games", { kind: "today", hard: rules.hard }, signal);
  const { play } = await get("choices", signal);
  return play ? get(`games/${play}`, signal) : post("games", rules, signal);
}

/** Today's Wordle has no id in its address, so that a reload tomorrow opens tomorrow's. */
function stayWith(game) {
  const [view, { id, today }] = [viewOf(game), game];
  keptInTab.write(view, isTodays(game) ? {} : { id, today });
  rename(isTodays(game) ? "#/assist" : `#/${view}/${id}`);
}

/** Take `state` in place of `game`. A blank board may have become another day's game. */
export function follow(game, state, signal) {
  if (signal.aborted) return state;
  if (state.id !== game.id) stayWith(state);
  if (state.number !== game.number) toast(`This board is now ${state.title}.`);
  if (["turns", "length", "alphabet"].some((name) => state[name] !== game[name])) refresh();
  if (isTodays(game) && state.daily && state.number < state.today) {
    toast("It is a new day.", { label: "Open today's", action: () => go("#/assist") });
  }
  return state;
}

/** The game as the journal has it now. If it was removed, the view goes on to another. */
export async function reread(game, signal) {
  try {
    return await get(`games/${game.id}`, signal);
  } catch (error) {
    if (error.status !== 404) throw error;
    toast("That game was removed.");
    rename(`#/${viewOf(game)}`);
    refresh();
    throw new DOMException("The game is gone.", "AbortError");
  }
}

/** Whether anything but the count of hints differs. */
export const hasMovedOn = (game, state) =>
  JSON.stringify(state) !== JSON.stringify({ ...game, hints: state.hints });

/** Call `look` when the player comes back to this tab. */
export function onReturn(look, signal) {
  addEventListener("focus", look, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || look(), { signal });
}

/** Whether a move was refused because the game is no longer as the page shows it. */
export const isStale = (error) => error.status === 409 || error.status === 404;
