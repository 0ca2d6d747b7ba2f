// Drills: what they are, and the themes to choose from.

import { coachPage } from "./coach.js";
import { fill, h, icon } from "./dom.js";

const THEMES = {
  ignored_clue: ["Ignoring a clue", "Use all that the tiles have shown"],
  should_probe: ["Guessing too soon", "Test several words at once"],
  should_guess: ["Passing up a win", "Go for it when one word is likely"],
  weak_split: ["Narrowing too little", "Pick the word that tells the most"],
  risk: ["Risking a loss", "Get out of a trap"],
  unlikely_word: ["Unlikely words", "Try the everyday word first"],
  past_answer: ["Past answers", "Repeats are rare"],
};

export function showDrills(main) {
  const theme = ([reason, [title, lesson]]) =>
    h("li", h("a", { href: `#/drill/${reason}` }, h("b", title), " ", h("small", lesson)));
  fill(
    main,
    coachPage(
      "drills",
      "Drills",
      h(
        "div.columns",
        h(
          "section.card",
          h("h2", "Learn from your mistakes"),
          h(
            "p",
            "You get a board where you slipped, and try a better guess. One that you miss comes",
            " back on a later day. Until you have games of your own, the boards are made up.",
          ),
          h("p.quiet", "Drills never count in your statistics, and never show today's answer."),
          h("div.actions", h("a.button.primary", { href: "#/drill" }, icon("target"), "Start")),
        ),
        h(
          "section.card",
          h("h2", "Or pick a theme"),
          h("ul.moves", Object.entries(THEMES).map(theme)),
        ),
      ),
    ),
  );
}
