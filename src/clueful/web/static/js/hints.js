// The button for hints in rising steps.

import { latest, post } from "./api.js";
import { button, h, set } from "./dom.js";
import { failed, waiting } from "./notices.js";
import { wishes } from "./preferences.js";

const STEPS = ["how many words fit", "a useful letter", "a good guess"];

/** Tell the table that its game now counts as played with hints. */
export const markHelped = () => dispatchEvent(new Event("helped"));

/** `current` gives the game, `tell` shows an element, and `ready` resolves once rows are saved. */
export function createHints(current, tell, ready, signal) {
  const pips = STEPS.map(() => h("i"));
  const element = button("button", "hint", ["Hint", h("span.steps", pips)], ask);
  const nextSignal = latest(signal);
  let taken;

  async function ask() {
    try {
      await ready();
      const step = Math.min(taken + 1, STEPS.length);
      if (step === STEPS.length) tell(waiting("Searching"));
      const question = { step, ...wishes() };
      const { hint } = await post(`games/${current().id}/hint`, question, nextSignal());
      mark(step); // only now: a hint that was never shown is not passed over
      markHelped();
      tell(h("p.hint", hint));
    } catch (error) {
      tell(failed(error));
    }
  }

  function mark(steps) {
    taken = steps;
    pips.forEach((pip, step) => pip.classList.toggle("taken", step < taken));
    const label = `Hint: ${STEPS[taken] ?? STEPS.at(-1)}`;
    for (const name of ["aria-label", "title"]) set(element, name, label);
  }

  /** A new row starts again from the first step. */
  function reset() {
    nextSignal();
    mark(0);
  }

  reset();
  return { element, reset };
}
