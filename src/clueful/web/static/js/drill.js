// A round of drills: each board takes one guess, and then shows why it was right or not.

import { Failure, post } from "./api.js";
import { createBoard } from "./board.js";
import { button, fill, h, icon, shieldFromTaps } from "./dom.js";
import { createKeyboard, isLetter, listenToKeys } from "./keyboard.js";
import { pending, speak, toast } from "./notices.js";
import { wishes } from "./preferences.js";
import { splitPicture } from "./split.js";
import { tileRow } from "./tiles.js";
import { refresh, remembered } from "./visits.js";

export async function showDrill(main, theme, signal) {
  fill(main, pending("Drill", "Finding boards for you"));
  // Back, from a game's review, finds the round where it was left.
  const round = (remembered().round ??= { at: 0, grades: [] });
  round.boards ??= await post("drills", { theme: theme || null, ...wishes() }, signal);
  let press;

  function show() {
    const [board, grade] = [round.boards[round.at], round.grades[round.at]];
    const title = `Drill ${round.at + 1} of ${round.boards.length}`;
    press = null;
    if (!board) fill(main, ending(round.grades));
    else if (grade) fill(main, explanation(title, board, grade, next));
    else press = ask(main, title, board, send);
    main.querySelector(".board, .primary").focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  async function send(guess) {
    const { drill } = round.boards[round.at];
    try {
      const grade = await post("drills/tries", { drill, guess, ...wishes() }, signal);
      round.grades[round.at] = grade;
      speak(`${grade.verdict} ${grade.lines.join(" ")}`);
    } catch (error) {
      if (error.status !== 409) throw error;
      toast(error.message);
      round.boards.splice(round.at, 1);
    }
    shieldFromTaps();
    show();
  }

  function next() {
    round.at++;
    shieldFromTaps();
    show();
  }

  listenToKeys((key) => press?.(key), signal);
  show();
}

/** Show the board, and give what takes its keys. */
function ask(main, title, { drill, rows, turns, task, alphabet, keyboard, title: source }, send) {
  const length = rows[0].tiles.length;
  const [board, keys] = [createBoard({ length, turns }), createKeyboard(alphabet, press)];
  const typed = [];
  let isWeighing = false;

  function press(key) {
    if (isWeighing) return;
    if (key === "Enter") return typed.length && submit(typed.join(""));
    if (key === "Backspace") typed.pop();
    else if (isLetter(key) && typed.length < length) typed.push(key);
    board.element.focus({ preventScroll: true });
    draw();
  }

  async function submit(guess) {
    if (isWeighing) return;
    isWeighing = true;
    try {
      await send(guess);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      toast(error.message);
      board.animate(rows.length, "refused");
    } finally {
      isWeighing = false;
    }
  }

  const draw = () => board.show([...rows, { guess: typed.join("") }], rows.length);
  draw();
  keys.colour(keyboard);
  const skip = button("button", "hint", "Show me", () => submit(null));
  fill(
    main,
    h(
      "div.table",
      { "--turns": turns, "--length": length },
      h(
        "div.stage",
        h("header", h("div", h("h1", title), h("p.quiet", detailsOf(source, drill)))),
        h("div.board-room", board.element),
        h("div.note", h("p.hint", task)),
        h("div.foot", h("div.actions", skip), keys.element),
      ),
    ),
  );
  return press;
}

const detailsOf = (source, { hard }) => (hard ? `${source} · hard mode` : source);

function explanation(title, { drill, rows, title: source }, grade, next) {
  const [first, ...remarks] = grade.lines;
  const whose = grade.gave_up ? (drill.game ? "Played" : "Tempting") : "Yours";
  const review = `#/review/${drill.game}/${rows.length + 1}`;
  return h(
    "div.page.graded",
    { "--length": rows[0].tiles.length },
    h("header", h("div", h("h1", title), h("p.lead", detailsOf(source, drill)))),
    h(
      "section.card",
      h(grade.right ? "h2.right" : "h2", grade.right && icon("proven"), grade.verdict),
      h("p.hint", first),
      remarks.map((remark) => h("p.remark", remark)),
      grade.coming_back && h("p.quiet", grade.coming_back),
      h(
        "div.actions",
        button("button.primary", null, "Next", next),
        drill.game && h("a.button", { href: review }, icon("chart"), "Review the game"),
      ),
    ),
    h(
      "section.card",
      h("h2", "Why"),
      h("div.so-far", h("div", rows.map(tileRow)), h("p", grade.words_that_fit)),
      grade.split.length > 0 &&
        h(
          "div.splits",
          splitPicture(whose, grade.guess, grade.split),
          grade.best !== grade.guess && splitPicture("Best", grade.best, grade.best_split),
        ),
    ),
  );
}

function ending(grades) {
  const right = grades.filter((grade) => grade.right).length;
  function again() {
    remembered().round = null;
    refresh();
  }
  return h(
    "div.page.slim",
    h("h1", grades.length ? `${right} of ${grades.length} right` : "No drill is left"),
    right < grades.length && h("p", "Those that you missed come back on a later day."),
    h(
      "div.actions",
      button("button.primary", "target", "More drills", again),
      h("a.button", { href: "#/drills" }, "Pick a theme"),
    ),
  );
}
