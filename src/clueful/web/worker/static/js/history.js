// Past answers on the site. They come from its own `answers.json`, so nobody is asked first.

import { createAnswersCard } from "./answers-card.js";
import { Failure, get, put } from "./api.js";
import { button, fill, h, oneAtATime } from "./dom.js";
import { counted } from "./format.js";
import { failed } from "./notices.js";
import { onReturn } from "./open-game.js";

const QUIET_MILLISECONDS = 3_600_000;

/** A sync may bring nothing here, so none is promised. */
export const historyLine = (history) => history?.plain;

export const createOffer = () => null;

const published = (address) =>
  fetch(address, { cache: "no-cache" })
    .then((response) => response.json())
    .catch(() => null);

/** Store the site's newest answers, and give how many were new. */
async function sync() {
  const newest = await published("answers.json?fresh");
  if (!newest) throw new Failure("The site cannot be reached. Are you online?");
  return put("history", newest);
}

/** Resolves once the journal has the answers that the browser kept. Newer ones follow. */
export async function keepAnswersFresh() {
  let [taken, looked] = [null, 0];

  async function take(address) {
    const found = await published(address);
    // Tomorrow the same file may hold an answer that was today's. And a call would stop a search.
    const version = found && JSON.stringify([found, new Date().getDate()]);
    if (!found || version === taken) return;
    await put("history", found).then(
      () => (taken = version),
      () => {}, // the view will say what is wrong
    );
  }

  function look() {
    if (Date.now() - looked < QUIET_MILLISECONDS) return;
    looked = Date.now();
    take("answers.json?fresh");
  }

  await take("answers.json");
  onReturn(look);
  look();
}

export async function createHistoryCard(signal) {
  const card = createAnswersCard(
    "They come from this site, by themselves, and never today's.",
    h("div.actions", button("button", "sync", "Sync history", oneAtATime(look))),
  );

  async function look() {
    try {
      const news = await sync();
      card.show(await get("history", signal));
      const done = news ? `Fetched ${counted(news, "answer")}.` : "This site has none newer.";
      fill(card.outcome, h("p.hint", done));
    } catch (error) {
      fill(card.outcome, failed(error));
    }
  }

  card.show(await get("history", signal));
  return card.element;
}
