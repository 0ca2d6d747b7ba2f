// Stats: the player's record, and the ways to add to it.

import { get, latest } from "./api.js";
import { createBackupCard } from "./backup.js";
import { recentChanges } from "./changes.js";
import { fill, h, segments } from "./dom.js";
import { counted, decimal, whole } from "./format.js";
import { createHistoryCard } from "./history.js";
import { createImportCard } from "./import.js";
import { pastGames } from "./past-games.js";
import { remembered } from "./visits.js";

const EMPTY = {
  daily: "No daily games yet. Follow one in Assist, or paste your results here.",
  practice: "No practice games yet. Finish one in Play.",
};

export async function showStats(main, _subject, signal) {
  const kinds = segments("Which games", "kind", { daily: "Daily", practice: "Practice" });
  const totals = h("section.card.totals", { "aria-label": "Totals" });
  const games = h("section.card");
  const changes = h("div.changes-room");
  const nextSignal = latest(signal);
  const memory = remembered();

  /** Without a `kind`, show the daily games unless there are only others. */
  async function load(kind) {
    const signal = nextSignal();
    const record = await get("stats", signal);
    kind ??= !record.daily.played && record.practice.played ? "practice" : "daily";
    const [list, recent] = await Promise.all([
      pastGames(kind === "daily", signal),
      recentChanges(signal),
    ]);
    fill(changes, recent);
    kinds.querySelector(`[value=${kind}]`).checked = true;
    fill(totals, figures(record[kind]), histogram(record[kind]));
    fill(games, h("h2", "Past games"), list ?? h("p.quiet", EMPTY[kind]));
  }

  kinds.addEventListener("change", ({ target }) => load((memory.kind = target.value)));
  const [history, backup] = await Promise.all([
    createHistoryCard(signal),
    createBackupCard(load),
    load(memory.kind),
  ]);
  fill(
    main,
    h(
      "div.page",
      h("header", h("h1", "Your record"), kinds),
      totals,
      h("div.columns", games, h("div.stack", createImportCard(load), changes, backup, history)),
    ),
  );
}

function figures({ played, won, average, current_streak, best_streak, with_hints }) {
  const shown = {
    Played: whole(played),
    Won: played ? `${Math.floor((100 * won) / played)}%` : "–",
    Average: average ? decimal(average) : "–",
    "Current streak": whole(current_streak),
    "Best streak": whole(best_streak),
    "With hints": whole(with_hints),
  };
  return h(
    "dl.figures",
    Object.entries(shown).map(([name, value]) => h("div", h("dt", name), h("dd", value))),
  );
}

function histogram({ distribution, played, won }) {
  const bars = Object.entries({ ...distribution, X: played - won });
  const most = Math.max(1, ...bars.map(([, games]) => games));
  const bar = ([guesses, games]) => {
    const name = guesses === "X" ? "Lost" : `Won in ${guesses}`;
    return h(
      "li",
      h("span.unseen", `${name}: ${counted(games, "game")}`),
      h("b", { "aria-hidden": "true" }, guesses),
      h(
        games === 0 ? "span.bar.none" : guesses === "X" ? "span.bar.lost" : "span.bar",
        { "aria-hidden": "true", "--share": games / most },
        whole(games),
      ),
    );
  };
  return h("ol.histogram", { "aria-label": "Games by guesses taken" }, bars.map(bar));
}
