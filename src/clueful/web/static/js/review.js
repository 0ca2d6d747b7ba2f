// Review: it finds the game to review, and asks for whatever is not known of it.

import { Unanswered, get, post } from "./api.js";
import { fill, h, spellIn } from "./dom.js";
import { detailsOf } from "./format.js";
import { failed, pending, speak } from "./notices.js";
import { wishes } from "./preferences.js";
import {
  anotherGame,
  choicesIn,
  editLink,
  markFault,
  typedGameForm,
  wordsForm,
} from "./review-forms.js";
import { report } from "./review-report.js";
import { reviewRows, takeScreenshots } from "./screenshot.js";
import { refresh, rename } from "./visits.js";

/**
 * `subject` is a game's id, perhaps with a slash and the row to open; `new` for the form; or
 * `?guesses=…` for a game that was typed in.
 */
export async function showReview(main, subject, signal) {
  subject ||= String((await get("choices", signal)).review ?? "new");
  rename(`#/review/${subject}`);
  const show = (page) => {
    fill(main, page);
    main.querySelector("input:invalid")?.focus(); // the first that is still to be filled in
  };
  const picker = takeScreenshots((rows) => reviewRows(rows, choicesIn(main)), signal);
  const present = (review, details, tool) => {
    const row = subject.match(/^\d+\/(\d+)/)?.[1] ?? review.slip;
    show(report(review, details, [tool, picker()], refresh, row));
    speak("The review is ready.");
  };

  if (subject === "new") return show(await typedGameForm({}, null, picker(), signal));
  show(pending("Review", "Weighing each guess against the best"));

  if (subject.startsWith("?")) {
    const typed = Object.fromEntries(new URLSearchParams(subject));
    const game = { ...typed, hard: "hard" in typed };
    try {
      const review = await post("reviews", { ...game, ...wishes() }, signal);
      return present(review, detailsOf({ ...game, ...review, length: review.answer.length }));
    } catch (error) {
      if (error instanceof Unanswered) throw error;
      show(await typedGameForm(game, failed(error), picker(), signal));
      return markFault(main, error.reply);
    }
  }

  try {
    const { game, review } = await post(`games/${parseInt(subject)}/review`, wishes(), signal);
    spellIn(game.language);
    const details = [game.title, detailsOf(game, game.hints > 0 && "with hints")];
    if (review) present(review, details.filter(Boolean).join(" · "), editLink(game));
    else show(wordsForm(game, refresh));
  } catch (error) {
    if (error instanceof Unanswered) throw error;
    const edit = error.status === 422 && editLink({ id: parseInt(subject) });
    const title = h("h1", "This game cannot be reviewed");
    show(h("div.page.slim", title, failed(error), h("div.actions", edit, anotherGame())));
  }
}
