// Reviewing the player's games in the background, one call for each. It goes on in every view.

import { Failure, post } from "./api.js";

let running;

const announce = (detail) => dispatchEvent(new CustomEvent("reviewed", { detail }));

export function stopReviewing() {
  running?.abort();
  running = null;
}

/** After each game a `reviewed` event has how many are `waiting`, or else the `error`. */
export async function startReviewing(games) {
  stopReviewing();
  const { signal } = (running = new AbortController());
  try {
    for (let waiting = 1; waiting; ) {
      ({ waiting } = await post("habits/reviews", games, signal));
      announce({ waiting });
    }
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    announce({ error });
  }
}
