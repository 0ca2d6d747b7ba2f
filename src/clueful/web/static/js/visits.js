// What each step of the browser's history remembers, so that Back finds it as it was left.

const memories = new Map();
let memory = {};

/** Begin or resume the step that the browser is at, and give what it remembers. */
export function arrive() {
  const left = Object.assign(memory, { scroll: scrollY });
  if (!history.state) history.replaceState(Math.random(), "");
  if (!memories.has(history.state)) memories.set(history.state, { from: left.view });
  memory = memories.get(history.state);
  return memory;
}

export const remembered = () => memory;

/** Give this step another address, without showing it anew. The browser may have just left it. */
export function rename(hash) {
  if (memories.get(history.state) === memory) history.replaceState(history.state, "", hash);
}

/** Show the view again, as the journal now has it. */
export const refresh = () => dispatchEvent(new HashChangeEvent("hashchange"));

export function go(hash) {
  if (location.hash === hash) refresh();
  else location.hash = hash;
}

/** Fill in `form` as it was left on this step. */
export function keepFields(form) {
  const values = (memory.fields ??= {});
  const property = (control) => (control.type === "checkbox" ? "checked" : "value");
  for (const control of form.elements) {
    if (control.name && control.name in values) control[property(control)] = values[control.name];
  }
  form.addEventListener("input", ({ target }) => (values[target.name] = target[property(target)]));
  return form;
}

export function forgetFields() {
  for (const name in memory.fields) delete memory.fields[name];
}
