// A player's habits: the one change, the sum, its course, and where the cost comes from.

import { axis, legend } from "./chart.js";
import { figuresTable } from "./coach.js";
import { button, fill, h, icon } from "./dom.js";
import { counted, dated, decimal, kindOfLuck, signed, whole } from "./format.js";
import { sum } from "./sum.js";
import { tileRow } from "./tiles.js";

const OPENERS_SHOWN = 8;
const WORST_SHOWN = 5;

export function habitsReport(habits, findings) {
  const { totals, turns, reasons, openers, pairs, worst, course } = habits;
  const { games, lost } = totals;
  const [par, cost, guesses] = [totals.par, totals.cost, totals.guesses].map((all) => all / games);
  const card = (title, ...children) => h("section.card", h("h2", title), children);
  const smallSlips = reasons.reduce((rest, reason) => rest - reason.cost, totals.cost) / games;
  return [
    h(
      "section.card.change",
      h("h2.unseen", "The one change"),
      h("p", findings.change),
      findings.theme && drillLink(findings.theme, "a.button.primary"),
    ),
    sum(
      { par, cost, guesses },
      `a game, over ${counted(games, "game")}`,
      h("p.lesson", findings.luck),
      lost > 0 && h("small", `You lost ${whole(lost)}; a loss counts one more than the turns.`),
    ),
    h(
      "div.columns",
      h(
        "div.stack",
        card("Over time", games > 1 && courseChart(course), h("p", findings.trend)),
        card("Cost by turn", tallies(turns, games, ({ turn }) => `Guess ${turn}`)),
        reasons.length > 0 &&
          card(
            "Cost by reason",
            tallies(reasons, games, ({ title }) => title),
            h("p.quiet", `Small slips, in guesses that were good, add ${decimal(smallSlips)}.`),
            findings.risk && h("p", findings.risk),
          ),
      ),
      h(
        "div.stack",
        worst.length > 0 && card("Worst moves", moves(worst.slice(0, WORST_SHOWN))),
        card("Openers", findings.opener && h("p", findings.opener), openerTable(openers)),
        findings.pair &&
          card("Your pair", h("p", findings.pair), pairs.length > 1 && pairTable(pairs)),
      ),
    ),
  ];
}

const drillLink = (theme, spec) => h(spec, { href: `#/drill/${theme}` }, icon("target"), "Drill it");

function courseChart(course) {
  const stretches = course.map(({ games, cost, luck, last_day }) => ({
    cost: cost / games,
    luck: luck / games,
    name: `${counted(games, "game")}${last_day ? ` to ${dated(last_day)}` : ""}`,
    day: last_day && dated(last_day),
  }));
  const { lines, bar } = axis([0, 0.1, ...stretches.flatMap(({ cost, luck }) => [cost, -luck])]);
  const told = ({ name, cost, luck }) =>
    `${name}: cost ${decimal(cost)}, ${kindOfLuck(luck)} ${decimal(luck)}`;
  const column = (stretch, index) =>
    h(
      "div.column",
      { title: told(stretch) },
      bar("cost", 0, stretch.cost),
      bar("luck", 0, -stretch.luck),
      [0, stretches.length - 1].includes(index) && h("span.day", stretch.day),
    );
  return h(
    "figure.chart",
    h(
      "div.plot.course",
      { role: "img", "aria-label": stretches.map(told).join(". "), "--length": 0 },
      lines,
      stretches.map(column),
    ),
    legend("Guesses added to a game"),
  );
}

/** Each opens on the player's own examples. */
function tallies(all, games, nameOf) {
  const most = Math.max(...all.map(({ cost }) => cost), 0.01);
  const tally = (each) =>
    h(
      "details",
      h(
        "summary",
        h("span", h("b", nameOf(each)), h("small", ` in ${counted(each.games, "game")} `)),
        h("b.cost", decimal(each.cost / games), h("span.unseen", " guesses a game")),
        icon("next"),
        h("i.step.cost", { "--share": each.cost / most }),
      ),
      each.examples.length ? moves(each.examples) : h("p.quiet", "No guess gave anything away."),
      each.reason && drillLink(each.reason, "a.button.small"),
    );
  return [
    h("p.quiet", "In guesses a game. Open one for your own examples."),
    h("div.tallies", all.map(tally)),
  ];
}

const moves = (all) =>
  h(
    "ul.moves",
    all.map((move) =>
      h(
        "li",
        h(
          "a",
          { href: `#/review/${move.game}/${move.row}`, "--length": move.tiles.length },
          tileRow(move),
          h("span.cost", " cost ", h("b", decimal(move.cost))),
          h(
            "small",
            ` ${move.title}, row ${move.row}. Best: `,
            h("span.word", move.best),
            `. ${move.remark ?? ""}`,
          ),
        ),
      ),
    ),
  );

function openerTable(openers) {
  const row = ({ guess, games, average, expected, luck, cost }) => [
    h("span.word", guess),
    whole(games),
    decimal(average),
    decimal(expected),
    signed(luck / games),
    decimal(cost / games),
  ];
  const headings = ["Word", "Games", "You took", "Should take", "Luck", "Its cost"];
  const table = (shown) => figuresTable("Openers", headings, shown.map(row));
  const room = h("div", table(openers.slice(0, OPENERS_SHOWN)));
  const more = button("button.small", null, `Show all ${whole(openers.length)}`, () => {
    fill(room, table(openers));
    room.firstChild.focus({ preventScroll: true });
    more.remove();
  });
  return [
    room,
    h(
      "p.quiet",
      "“Should take” is with the best play after it, and luck with a plus saved guesses.",
      " Par differs from day to day, so compare words by their cost.",
    ),
    openers.length > OPENERS_SHOWN && more,
  ];
}

function pairTable(pairs) {
  const row = ({ guesses, games, average, cost }) => [
    h("span.word", guesses.join(" ")),
    whole(games),
    decimal(average),
    decimal(cost / games),
  ];
  const headings = ["Pair", "Games", "You took", "Its cost"];
  return figuresTable("Pairs", headings, pairs.slice(0, OPENERS_SHOWN).map(row));
}
