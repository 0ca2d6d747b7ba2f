// The best guess and its rivals: the best found at once, then the proven one.

import { latest, post } from "./api.js";
import { field, fill, form, h, icon, wordInput } from "./dom.js";
import { decimal } from "./format.js";
import { markHelped } from "./hints.js";
import { historyLine } from "./history.js";
import { failed, speak, waiting, warning } from "./notices.js";
import { familiarSwitch, wishes } from "./preferences.js";

const LEAST_LOSS_SHOWN = 0.001;

function ratingsOf({ best, alternatives, rated }) {
  const ratings = [best, ...alternatives];
  return rated && ratings.every((each) => each.guess !== rated.guess)
    ? [...ratings, rated]
    : ratings;
}

/** Give `show` a quick answer and then, unless that is proven, a patient one. */
async function consult(game, rate, show, signal) {
  for (const patient of [false, true]) {
    const question = { rate, patient, ...wishes() };
    const advice = await post(`games/${game.id}/advice`, question, signal);
    const settled = patient || (advice.proven && ratingsOf(advice).every((each) => each.proven));
    // In a hurry, the other words are hardly searched at all.
    if (!settled) advice.alternatives = advice.alternatives.filter((each) => each.proven);
    markHelped();
    show(advice, settled);
    if (settled) return advice;
  }
}

/** Value the player's word, and name no other. `tell` shows the result. */
export async function rateAlone(game, word, tell, signal) {
  const show = ({ comparison, proven, rated, warnings }, settled) =>
    tell(
      h(settled || (proven && rated.proven) ? "p.hint" : "p.hint.waiting", comparison),
      warnings.slice(-1).map(warning),
    );
  tell(waiting("Searching"));
  await consult(game, word, show, signal).catch((error) => tell(failed(error)));
}

/** `idea` is a word to offer for rating, and `pick` gets a word that the player chooses. */
export function showAdvice(body, game, idea, pick, signal) {
  const found = h("div.stack", waiting("Searching"));
  const problem = h("div", { role: "alert" });
  const history = h("p.quiet.aside");
  const kind = h("div");
  const nextSignal = latest(signal);
  let lastRated;

  function show(advice, settled) {
    fill(found, describe(advice, settled, pick));
    if (advice.familiar !== null && !kind.firstChild) {
      fill(
        kind,
        familiarSwitch(advice.familiar, () => search(lastRated)),
      );
    }
    fill(history, historyLine(advice.history));
  }

  async function search(rate) {
    lastRated = rate;
    try {
      speak(spoken(await consult(game, rate || null, show, nextSignal())));
    } catch (error) {
      fill(problem, failed(error));
      if (rate)
        await search(); // a word that cannot be rated must not cost the advice
      else found.querySelector("p.waiting")?.remove();
    }
  }

  const rating = form(
    ({ word }) => {
      fill(problem);
      search(word.trim()); // not waited for: another word may take its place
    },
    field("Rate my own word", wordInput({ name: "word", value: idea, maxlength: 40 })),
    h("button.button", "Rate"),
  );
  fill(body, h("div.stack", found, rating, problem, kind, history));
  return search(idea);
}

function describe(advice, settled, pick) {
  const { best, proven, rated, warnings, outlook } = advice;
  const status = proven
    ? h("span.badge.good", icon("proven"), "Proven best")
    : h(settled ? "span.badge" : "span.badge.waiting", "Best found");
  const sure = outlook ? `${outlook[0].toUpperCase()}${outlook.slice(1)}.` : "";
  const ratings = ratingsOf(advice);
  const loses = ratings.some((rating) => rating.proven && rating.loss >= LEAST_LOSS_SHOWN);
  const headings = ["Word", "Guesses", "Words left", ...(loses ? ["Loses"] : [])];
  const choice = (guess) => h("button.word", { onclick: () => pick(guess) }, guess);
  const line = ({ guess, could_win, proven, expected, words_left, risky, loss_percent }) =>
    h(
      "tr",
      h(
        "th",
        { scope: "row" },
        choice(guess),
        h("small", guess === rated?.guess ? " yours" : could_win && " could win"),
      ),
      h("td", !proven && "≈", decimal(expected)),
      h("td", words_left.toFixed(1)),
      loses && h(risky ? "td.risky" : "td", !proven && "≈", loss_percent),
    );

  return [
    h("div.advised", choice(best.guess), status),
    h("p", `${decimal(best.expected)} more guesses on average. ${sure}`),
    warnings.map(warning),
    h(
      "table.ratings",
      h(
        "thead",
        h(
          "tr",
          headings.map((heading) => h("th", { scope: "col" }, heading)),
        ),
      ),
      h("tbody", ratings.map(line)),
    ),
    proven && !settled && h("p.quiet.waiting", "Weighing other words"),
  ];
}

const spoken = ({ best, proven, rated, warnings }) =>
  [
    `${proven ? "Proven best" : "Best found"}: ${best.guess}, ${decimal(best.expected)} guesses.`,
    rated ? `${rated.guess}: ${decimal(rated.expected)} guesses.` : "",
    ...warnings,
  ].join(" ");
