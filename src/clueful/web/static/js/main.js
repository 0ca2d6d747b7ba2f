// The page's frame: it shows the view that the address names, such as #/play/12.

import { Unanswered, whenBack } from "./api.js";
import { showAssist } from "./assist.js";
import { fill, h, set, spellIn } from "./dom.js";
import { showDrill } from "./drill.js";
import { showDrills } from "./drills.js";
import { showEdit } from "./edit.js";
import { showHabits } from "./habits.js";
import { start, whileStarting } from "./host.js";
import { showLeague } from "./league.js";
import { failed, reportFailures } from "./notices.js";
import { showPlay } from "./play.js";
import { watchPreferences } from "./preferences.js";
import { showReview } from "./review.js";
import { showStats } from "./stats.js";
import { sendWaitingRows } from "./unsaved.js";
import { arrive, refresh } from "./visits.js";

const VIEWS = {
  play: showPlay,
  assist: showAssist,
  review: showReview,
  habits: showHabits,
  drills: showDrills,
  drill: showDrill,
  league: showLeague,
  stats: showStats,
  edit: showEdit,
};
const main = document.querySelector("main");
let visit;

async function route() {
  const [, asked, subject] = location.hash.match(/^#\/(\w+)\/?(.*)/) ?? [];
  const name = Object.hasOwn(VIEWS, asked) ? asked : "play";
  for (const link of document.querySelectorAll(".masthead nav a")) {
    set(link, "aria-current", link.dataset.view.split(" ").includes(name) && "page");
  }
  spellIn(null);
  document.title = `${name[0].toUpperCase()}${name.slice(1)} · clueful`;

  visit?.abort(); // ends the last view's calls, and so its searches
  const { signal } = (visit = new AbortController());
  const { scroll = 0 } = Object.assign(arrive(), { view: name });
  main.focus({ preventScroll: true });
  try {
    await whileStarting(main, name, subject, signal);
    await sendWaitingRows(signal);
    await VIEWS[name](main, subject, signal);
    scrollTo(0, scroll);
  } catch (error) {
    fill(main, h("div.page.slim", h("h1", "That could not be opened"), failed(error)));
    if (error instanceof Unanswered) whenBack(signal).then(route);
    if (error.status === 401) addEventListener("storage", route, { signal }); // another tab got in
  }
}

for (const opener of document.querySelectorAll("[data-opens]")) {
  opener.addEventListener("click", () => document.getElementById(opener.dataset.opens).showModal());
}
// A click leaves the focus where it was, so that Enter still plays the word being typed.
addEventListener("mousedown", (event) => {
  if (event.target.closest(".table button, .masthead button")) event.preventDefault();
});
history.scrollRestoration = "manual"; // a view is not there yet when the browser would scroll it
watchPreferences(refresh);
reportFailures();
start().then(() => {
  addEventListener("hashchange", route);
  route();
});
