// The guesses that the game was expected to take, from par to the result, step by step.

import { h } from "./dom.js";
import { decimal, kindOfLuck } from "./format.js";

const MOST_TICKS = 5;

/** A scale that holds `levels`: its grid's lines, the height of a value, and a bar between two. */
export function axis(levels) {
  const [least, most] = [Math.min(...levels), Math.max(...levels)];
  const tick = [0.1, 0.25, 0.5, 1, 2].find((size) => (most - least) / size < MOST_TICKS) ?? 5;
  const [bottom, top] = [Math.floor(least / tick), Math.ceil(most / tick)];
  const height = (value) => (value / tick - bottom) / (top - bottom);
  const gridLine = (_, index) => {
    const value = (bottom + index) * tick;
    const label = value.toFixed(`${tick}`.split(".")[1]?.length).replace("-", "−");
    return h("span.tick", { "--at": height(value) }, h("span", label));
  };
  const bar = (kind, from, to) =>
    h(`span.step.${kind}`, {
      "--at": height(Math.min(from, to)),
      "--to": height(Math.max(from, to)),
    });
  return { lines: Array.from({ length: top - bottom + 1 }, gridLine), height, bar };
}

export const legend = (meaning) =>
  h(
    "figcaption.quiet",
    h("span", h("span.step.cost"), "Your choice"),
    h("span", h("span.step.luck"), "Luck"),
    h("span", `${meaning}: lower is better`),
  );

export function chart({ par, rows, guesses }) {
  let level = par;
  const steps = rows.map((row) => {
    const [start, chosen] = [level, level + row.cost];
    level = chosen - row.luck;
    return { row, start, chosen, end: level };
  });
  const levels = steps.flatMap(({ start, chosen, end }) => [start, chosen, end]);
  const { lines, height, bar } = axis(levels.flatMap((value) => [value - 0.1, value + 0.1]));
  const point = (name, value, label) =>
    h(
      "div.column.end",
      h("span.point", { "--at": height(value) }, h("b", label)),
      h("span.name", name),
    );
  const column = ({ row, start, chosen, end }) =>
    h(
      "div.column",
      { title: `cost ${decimal(row.cost)}, ${kindOfLuck(row.luck)} ${decimal(row.luck)}` },
      [start, chosen, end].map((value) => h("i", { "--at": height(value) })),
      bar("cost", start, chosen),
      bar("luck", chosen, end),
      h("span.name.word", row.guess),
    );

  const letters = rows.length * [...rows[0].guess].length;
  const story = steps.map(({ row, end }) => `${decimal(end)} after ${row.guess}`).join(", ");
  return h(
    "figure.chart",
    h(
      "div.plot",
      {
        role: "img",
        "aria-label": `Expected guesses: ${decimal(par)} at first, ${story}.`,
        "data-crowded": letters > 36 ? "always" : letters > 15 && "narrow",
      },
      lines,
      point("Par", par, decimal(par)),
      steps.map(column),
      point("Took", guesses, guesses),
    ),
    legend("Expected guesses in all"),
  );
}
