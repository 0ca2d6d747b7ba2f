// The best guess and its rivals: the best found at once, then the proven one.

import { latest, post } from "./api.js";
import { field, fill, form, h, icon, wordInput } from "./dom.js";
import { decimal } from "./format.js";
import { failed, speak, waiting, warning } from "./notices.js";

/** `idea` is a word to rate from the start, and `pick` gets a word that the player chooses. */
export function showAdvice(body, game, idea, pick, signal) {
  const found = h("div.stack", waiting("Searching"));
  const problem = h("div", { role: "alert" });
  const nextSignal = latest(signal);

  async function search(rate) {
    const signal = nextSignal();
    fill(problem);
    for (const patient of [false, true]) {
      let advice;
      try {
        advice = await post(`games/${game.id}/advice`, { rate: rate || null, patient }, signal);
      } catch (error) {
        fill(problem, failed(error));
        return rate ? withoutRating() : fill(found);
      }
      const settled = patient || (advice.proven && (advice.rated?.proven ?? true));
      fill(found, describe(advice, settled, pick));
      if (settled) return speak(spoken(advice));
    }
  }

  /** A word that cannot be rated must not cost the player the advice. */
  async function withoutRating() {
    const reason = [...problem.children];
    const searching = search();
    fill(problem, reason);
    await searching;
  }

  const rating = form(
    ({ word }) => search(word.trim()),
    field("Rate my own word", wordInput({ name: "word", value: idea, maxlength: 40 })),
    h("button.button", "Rate"),
  );
  fill(body, h("div.stack", found, rating, problem));
  return search(idea);
}

function describe({ best, proven, alternatives, rated, warnings, has_long_shots }, settled, pick) {
  const status = proven
    ? h("span.badge.good", icon("proven"), "Proven best")
    : h(settled ? "span.badge" : "span.badge.waiting", "Best found");
  const sure = has_long_shots ? "A sure win among the likely words." : "A sure win.";
  const shown = [best, ...alternatives].filter((rating) => rating.guess !== rated?.guess);
  const ratings = rated ? [...shown, rated] : shown;
  const risky = ratings.some((rating) => rating.loss > 0);
  const headings = ["Guess", "Guesses", "Words left", risky && "Loses"].filter(Boolean);
  const line = (rating) =>
    h(
      "tr",
      h(
        "th",
        { scope: "row" },
        h("button.word", { onclick: () => pick(rating.guess) }, rating.guess),
        h("small", [rating === rated && "yours", rating.could_win && "could win"].filter(Boolean).join(", ")),
      ),
      h("td", rating.proven ? "" : "≈ ", decimal(rating.expected)),
      h("td", rating.words_left.toFixed(1)),
      risky && h(rating.loss > best.loss ? "td.risky" : "td", rating.loss_percent),
    );

  return [
    h("div.advised", h("button.word", { onclick: () => pick(best.guess) }, best.guess), status),
    h("p", `${decimal(best.expected)} more guesses on average. ${best.loss ? "" : sure}`),
    warnings.map(warning),
    h(
      "table.ratings",
      h("thead", h("tr", headings.map((heading) => h("th", { scope: "col" }, heading)))),
      h("tbody", ratings.map(line)),
    ),
  ];
}

const spoken = ({ best, proven, rated, warnings }) =>
  [
    `${proven ? "Proven best" : "Best found"}: ${best.guess}, ${decimal(best.expected)} guesses.`,
    rated ? `${rated.guess}: ${decimal(rated.expected)} guesses.` : "",
    ...warnings,
  ].join(" ");
