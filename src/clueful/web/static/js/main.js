// The page's frame: it shows the view that the address names, such as #/play/12.

import { showAssist } from "./assist.js";
import { fill, h, set } from "./dom.js";
import { failed, reportFailures } from "./notices.js";
import { showPlay } from "./play.js";
import { watchPreferences } from "./preferences.js";
import { showReview } from "./review.js";
import { showStats } from "./stats.js";

const VIEWS = { play: showPlay, assist: showAssist, review: showReview, stats: showStats };
const main = document.querySelector("main");
let visit;

async function route() {
  const [, asked, subject] = location.hash.match(/^#\/(\w+)\/?(.*)/) ?? [];
  const name = Object.hasOwn(VIEWS, asked) ? asked : "play";
  for (const link of document.querySelectorAll("nav a")) {
    set(link, "aria-current", link.dataset.view === name && "page");
  }
  document.title = `${document.querySelector("[aria-current]").textContent} · clueful`;

  visit?.abort(); // ends the last view's calls, and so its searches
  visit = new AbortController();
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
  try {
    await VIEWS[name](main, subject, visit.signal);
  } catch (error) {
    fill(main, h("div.page.slim", h("h1", "That could not be opened"), failed(error)));
  }
}

for (const opener of document.querySelectorAll("[data-opens]")) {
  opener.addEventListener("click", () => document.getElementById(opener.dataset.opens).showModal());
}
// A click leaves the focus where it was, so that Enter still plays the word being typed.
addEventListener("mousedown", (event) => {
  if (event.target.closest(".table button, .masthead button")) event.preventDefault();
});
addEventListener("hashchange", route);
watchPreferences();
reportFailures();
route();
