// Past answers: the offer to fetch them, and the card that shows how far that is.
// The site has a file of its own by this name.

import { createAnswersCard } from "./answers-card.js";
import { Unanswered, get, latest, post, whenBack } from "./api.js";
import { button, fill, h, icon, shieldFromTaps, toggle } from "./dom.js";
import { counted, whole } from "./format.js";
import { warning } from "./notices.js";
import { onReturn } from "./open-game.js";

const POLL_MILLISECONDS = 300;

export const historyLine = (history) => history?.with_sync;

/** Give `show` the state after each call, and again and again while a sync runs. */
function watch(show, signal) {
  const nextSignal = latest(signal);
  let timer;

  async function ask(path, body) {
    clearTimeout(timer);
    const own = nextSignal();
    const state = await (path ? post(`history/${path}`, body, own) : get("history", own));
    show(state);
    if (state.sync.running) timer = setTimeout(poll, POLL_MILLISECONDS);
  }

  const poll = () =>
    ask().catch((error) => {
      if (!(error instanceof Unanswered)) throw error;
      return whenBack(signal).then(poll);
    });

  return ask;
}

function progressOf({ sync }) {
  if (sync.waiting) {
    return h("p.waiting", `The service is busy. Waiting ${counted(sync.waiting, "second")}.`);
  }
  return sync.outcome && (sync.failed ? warning(sync.outcome) : h("p.hint", sync.outcome));
}

/** The question, until it is answered, and then how the fetching goes. It also keeps them fresh. */
export function createOffer(signal) {
  const [text, actions] = [h("div"), h("div.actions")];
  const element = h("section.offer", { hidden: true, "aria-label": "Past answers" }, text, actions);
  const reply = (wanted) => () => {
    isFollowing = wanted;
    shieldFromTaps();
    return ask("keep-up", { wanted });
  };
  const yes = button("button.small.primary", null, "Fetch them", reply(true));
  const no = button("button.small", null, "No thanks", reply(false));
  const stop = button("button.small", null, "Stop", () => ask("stop"));
  const question = "Past answers sharpen the advice. Keep them up to date from The New York Times?";
  let isFollowing = false;

  const ask = watch((state) => {
    const { asks, known, past, sync } = state;
    const fetching = h("p.waiting", `Fetching past answers: ${whole(known)} of ${whole(past)}`);
    const buttons = asks ? [yes, no] : sync.running ? [stop] : [];
    element.hidden = !(asks || isFollowing);
    fill(text, asks ? h("p", question) : progressOf(state) || fetching);
    if (actions.firstChild !== buttons[0]) fill(actions, buttons);
  }, signal);

  const keepUp = () => ask("keep-up", {}).catch(() => {}); // the board says what is wrong
  onReturn(keepUp, signal);
  keepUp();
  return element;
}

export async function createHistoryCard(signal) {
  const start = button("button", null, "", () => {
    shieldFromTaps();
    return ask(running ? "stop" : "sync");
  });
  const keepUp = toggle("Keep them up to date", "Fetch each new one in the background", {
    onchange: ({ target }) => ask("keep-up", { wanted: target.checked }),
  });
  const source =
    "A sync asks The New York Times for them, never for today's, and is clueful's only use of the" +
    " network.";
  const card = createAnswersCard(source, keepUp, h("div.actions", start));
  let running;

  const ask = watch((state) => {
    const { sync, keeps_up } = state;
    if (running !== sync.running) {
      fill(start, icon(sync.running ? "close" : "sync"), sync.running ? "Stop" : "Sync history");
    }
    running = sync.running;
    keepUp.control.checked = keeps_up;
    card.show(state);
    fill(card.outcome, progressOf(state));
  }, signal);

  await ask("keep-up", {});
  return card.element;
}
