// Habits: what the reviews so far add up to, while the rest are made.

import { latest, post } from "./api.js";
import { coachPage, periodPicker } from "./coach.js";
import { button, fill, h } from "./dom.js";
import { counted, whole } from "./format.js";
import { habitsReport } from "./habits-report.js";
import { failed, speak, waiting } from "./notices.js";
import { wishes } from "./preferences.js";
import { startReviewing, stopReviewing } from "./reviewing.js";

const period = {};
let isPaused = false;

export async function showHabits(main, _subject, signal) {
  const [status, body] = [h("section.card.reviewing", { hidden: true }), h("div.stack")];
  const [line, bar] = [h("div"), h("progress", { "aria-label": "Games reviewed" })];
  const pause = button("button.small", null, "", () => {
    isPaused = !isPaused;
    return load();
  });
  const nextSignal = latest(signal);
  let [total, shown] = [0, 0];

  async function show() {
    const report = await post("habits", { ...period, ...wishes() }, nextSignal());
    [total, shown] = [report.reviewed + report.waiting, report.reviewed];
    showProgress(report.waiting);
    fill(
      body,
      report.habits && habitsReport(report.habits, report.findings),
      report.lack && firstSteps(report.lack),
      report.notes.length > 0 && h("section.card", report.notes.map((note) => h("p", note))),
    );
    return report;
  }

  async function load() {
    stopReviewing();
    const report = await show();
    if (report.waiting && !isPaused) startReviewing({ ...period, ...wishes() });
  }

  function showProgress(left) {
    total = Math.max(total, left);
    const count = `${whole(total - left)} of ${counted(total, "game")} reviewed`;
    fill(line, isPaused ? h("p", `${count}.`) : waiting(`${count}. You can play meanwhile.`));
    Object.assign(bar, { max: total || 1, value: total - left });
    pause.textContent = isPaused ? "Go on" : "Pause";
    status.hidden = !left;
  }

  async function onReviewed({ detail: { waiting: left, error } }) {
    if (error) {
      isPaused = true;
      pause.textContent = "Go on";
      return fill(line, failed(error));
    }
    showProgress(left);
    // Seldom, so that the page does not keep changing under its reader.
    if (!left || total - left > 3 * shown) await show();
    if (!left) speak("Every game is reviewed.");
  }

  fill(status, line, pause, bar);
  await load();
  addEventListener("reviewed", onReviewed, { signal });
  const picker = periodPicker("games", [30, 100], period, load);
  fill(main, coachPage("habits", "Your habits", picker, status, body));
}

const firstSteps = (lack) =>
  h(
    "section.card",
    h("h2", "Habits come from your games"),
    h("p", lack),
    h(
      "div.actions",
      h("a.button.primary", { href: "#/assist" }, "Assist"),
      h("a.button", { href: "#/play" }, "Play"),
      h("a.button", { href: "#/drill" }, "Try a drill"),
    ),
  );
