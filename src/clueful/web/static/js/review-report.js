// A review: the sum, each row with its verdict, the chart, and the program's own game.

import { chart } from "./chart.js";
import { capitals, h, icon } from "./dom.js";
import { counted, decimal, kindOfLuck, whole } from "./format.js";
import { warning } from "./notices.js";
import { familiarSwitch } from "./preferences.js";
import { anotherGame } from "./review-forms.js";
import { shareButton } from "./share.js";
import { splitPicture } from "./split.js";
import { sum } from "./sum.js";
import { tileRow } from "./tiles.js";

const TONES = { best: "good", good: "good", loose: "caution", poor: "danger", risky: "danger" };

/**
 * `tools` are more buttons. `again` makes the review anew, for another kind of advice. `open` is the
 * row to open, from 1.
 */
export function report(review, details, tools, again, open) {
  const { rows, answer, program } = review;
  const telling = rows[open - 1] ?? rows.reduce((a, b) => (b.cost > a.cost ? b : a));
  const ending = review.program_won
    ? `taken ${counted(program.length, "guess", "guesses")}`
    : "lost";
  return h(
    "div.page",
    { "--length": [...answer].length },
    h(
      "header",
      h(
        "div",
        h(
          "h1",
          capitals(answer),
          review.won ? ` in ${counted(rows.length, "guess", "guesses")}` : " got away",
        ),
        details && h("p.lead", details),
      ),
      h("div.actions", shareButton(review.share), tools, anotherGame()),
    ),
    review.note && warning(review.note),
    sum(
      review,
      review.won ? "what you took" : "what a loss counts as",
      h("p.lesson", review.lesson),
      shareButton(review.share_with_figures, "Share with cost and luck", "button.small"),
    ),
    h(
      "div.columns.uneven",
      h(
        "section.card.rows",
        h("h2.unseen", "Row by row"),
        rows.map((row) => reviewedRow(row, row === telling)),
        rows.some((row) => !row.proven) &&
          h("p.quiet", "≈ marks an estimate, which is not proven."),
      ),
      h(
        "div.stack",
        h("section.card", h("h2", "Where the guesses went"), chart(review)),
        h(
          "section.card.program",
          h(
            "div",
            h("h2", "clueful's game"),
            h("p.quiet", `It would have ${ending}.`),
          ),
          h("div", program.map(tileRow)),
        ),
        review.familiar !== null && h("section.card", familiarSwitch(review.familiar, again)),
      ),
    ),
  );
}

function reviewedRow(row, open) {
  const word = (text) => h("span.word", text);
  const isBest = row.best === row.guess;
  const found = row.proven ? "" : " found";
  const amount = (kind, name, value) =>
    h(
      decimal(value) === "0.00" ? "span" : `span.${kind}`,
      `${name} `,
      h("b", kind === "cost" && !row.proven && "≈", decimal(value)),
      " ",
    );
  return h(
    "details",
    { name: "row", open },
    h(
      "summary",
      tileRow(row),
      h(`span.badge.${TONES[row.verdict]}`, row.verdict),
      h("span.quiet", ` ${whole(row.before)} → ${counted(row.after, "word")} `),
      h(
        "span.amounts",
        amount("cost", "cost", row.cost),
        amount("luck", kindOfLuck(row.luck), row.luck),
      ),
      icon("next"),
    ),
    h(
      "div.stack",
      h(
        "p",
        isBest
          ? [word(row.guess), ` was as good as any${found}.`]
          : [`The best${found} was `, word(row.best), "."],
        row.familiar &&
          row.familiar !== row.guess && [
            " A familiar word nearly as good: ",
            word(row.familiar),
            ".",
          ],
      ),
      row.remarks.map((remark) => h("p.remark", remark)),
      row.likeliest && h("p.quiet", row.likeliest),
      row.before > 1 &&
        h(
          "div.splits",
          splitPicture("Yours", row.guess, row.split),
          !isBest && splitPicture("Best", row.best, row.best_split),
        ),
    ),
  );
}
