// What Assist says while a row is entered: the next step, the count so far, or a trap ahead.

import { rateAlone } from "./advice.js";
import { Failure, latest, post } from "./api.js";
import { button, h } from "./dom.js";
import { warning } from "./notices.js";
import { wishes } from "./preferences.js";

/**
 * `table` shows lines under the board, `draw` redraws it, and `win` enters the draft all green.
 * `ready` resolves once the entered rows are saved.
 */
export function createRowNotes({ entered, table, draw, win, ready, takesPictures, signal }) {
  const nextSignal = latest(signal);
  const quiet = (line) => h("p.quiet", line);

  function nextStep() {
    if (entered.isRetyping) return quiet("Retype the word, then press Enter.");
    if (entered.isFull) return quiet("Tap tiles to colour them, then press Enter.");
    const pictures = takesPictures ? ", or add a screenshot" : "";
    return !entered.rows.length && [quiet(`Type a guess from your game${pictures}.`), table.marking];
  }

  /** `current` gives the saved game. */
  async function update(current) {
    const signal = nextSignal();
    const { idea } = entered;
    const rate = () => rateAlone(current(), idea, say, nextSignal());
    const shortcuts =
      idea &&
      h(
        "p.links",
        button("link", null, "Rate it first", rate),
        button("link", null, "It was the answer", win),
      );
    const say = (...lines) => table.tell(lines, shortcuts);

    say(nextStep());
    if (entered.draft.guess && !entered.isFull) return;
    await ready();
    const { id, revision, over, tiles } = current();
    try {
      if (entered.isColoured) {
        const rows = structuredClone(entered.shown);
        entered.count(rows, (await post(`games/${id}/preview`, { rows, revision }, signal)).left);
        draw();
      } else if (tiles.length && !over && !entered.isRetyping) {
        const alarm = await post(`games/${id}/warning`, { rate: idea, ...wishes() }, signal);
        if (alarm.warning) say(warning(alarm.warning));
      }
    } catch (error) {
      // Half-coloured rows often fit nothing, and any word may be played elsewhere.
      if (!(error instanceof Failure)) throw error;
      if (error.status !== 422) return; // entering the row will say what is wrong
      if (error.reply.fixes) say(quiet("No word fits these colours yet."));
      else if (idea) say(quiet(error.message));
    }
  }

  return { update, stop: nextSignal };
}
