// Par, cost and luck, adding up to the guesses taken.

import { h } from "./dom.js";
import { decimal, kindOfLuck } from "./format.js";

/** `result` says what the guesses are, and `rest` goes under the sum. */
export function sum({ par, cost, guesses }, result, ...rest) {
  // Luck takes up the rounding of the others, so that the figures shown add up.
  const luck = Number(decimal(par)) + Number(decimal(cost)) - Number(decimal(guesses));
  const term = (kind, value, name, help) =>
    h(`p.${kind}`, h("b", value), " ", h("span", name), " ", h("small", help));
  const sign = (symbol) => h("span.sign", ` ${symbol} `);
  return h(
    "section.card.sum",
    { "aria-label": "The sum" },
    h(
      "div",
      term("par", decimal(par), "par", "what best play averages"),
      sign("+"),
      term("cost", decimal(cost), "cost", "what your choices gave away"),
      sign(luck > 0 ? "−" : "+"),
      term(
        "luck",
        decimal(luck),
        kindOfLuck(luck),
        luck > 0 ? "what the tiles gave you" : "what the tiles took",
      ),
      sign("="),
      term(
        "total",
        Number.isInteger(guesses) ? guesses : decimal(guesses),
        guesses === 1 ? "guess" : "guesses",
        result,
      ),
    ),
    rest,
  );
}
