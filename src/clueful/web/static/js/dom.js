// Building elements. Text only ever becomes a text node, so a player's text cannot become markup.

const SVG = "http://www.w3.org/2000/svg";
const DOUBLE_TAP_MILLISECONDS = 500;
const LETTERED = ["tile", "key", "word"];

let language;

/** Say whose capitals the words from now on have, since a Turkish i has its own. */
export const spellIn = (code) => (language = code?.slice(0, 2));

export const capitals = (word) => word.toLocaleUpperCase(language ?? "en");

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** `spec` is a tag with classes, such as "p.quiet". Attributes are optional. */
function build(create, spec, rest) {
  const [tag, ...classes] = spec.split(".");
  const element = create(tag);
  element.classList.add(...classes);
  if (language && classes.some((name) => LETTERED.includes(name))) set(element, "lang", language);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else set(element, name, value);
  }
  element.append(...present(rest));
  return element;
}

export const h = (spec, ...rest) => build((tag) => document.createElement(tag), spec, rest);

export const svg = (spec, ...rest) =>
  build((tag) => document.createElementNS(SVG, tag), spec, rest);

/** Set an attribute, or remove it if `value` is false or missing. */
export function set(element, name, value) {
  if (value === false || value == null) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}

export const fill = (element, ...children) => element.replaceChildren(...present(children));

export const icon = (name) =>
  svg("svg.icon", { "aria-hidden": "true" }, svg("use", { href: `#icon-${name}` }));

export const button = (spec, symbol, label, onclick) =>
  h(`button.${spec}`, { type: "button", onclick }, symbol && icon(symbol), label);

export const iconButton = (symbol, label, onclick) =>
  h(
    "button.icon-button",
    { type: "button", "aria-label": label, title: label, onclick },
    icon(symbol),
  );

export const iconLink = (symbol, label, href) =>
  h("a.icon-button", { href, "aria-label": label, title: label }, icon(symbol));

export const toggle = (label, help, attributes) =>
  h(
    "label.switch",
    h("span", `${label} `, h("small", help)),
    h("input", { type: "checkbox", role: "switch", ...attributes }),
  );

export const field = (label, control, help) =>
  h("label.field", h("span", label), control, help && h("small", help));

export const wordInput = (attributes) =>
  h("input.word", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    ...attributes,
  });

/** Radio buttons in a strip. `choices` maps each value to its label, and the first is chosen. */
export const segments = (legend, name, choices) =>
  h(
    "fieldset.segments",
    h("legend.unseen", legend),
    h(
      "div",
      Object.entries(choices).map(([value, label], index) =>
        h("label", h("input", { type: "radio", name, value, checked: index === 0 }), label),
      ),
    ),
  );

/** A form that calls `submit` with its fields in place of leaving the page. */
export function form(submit, ...children) {
  const send = oneAtATime(submit);
  function onsubmit(event) {
    event.preventDefault();
    send(Object.fromEntries(new FormData(event.target)));
  }
  return h("form", { onsubmit }, children);
}

/** `action`, but for calls that come while one is still under way. */
export function oneAtATime(action) {
  let isBusy = false;
  return async (...values) => {
    if (isBusy) return;
    isBusy = true;
    try {
      await action(...values);
    } finally {
      isBusy = false;
    }
  };
}

let shieldTimer;

/** For when a tap uncovers other controls: the second half of a double tap must not hit them. */
export function shieldFromTaps() {
  document.body.classList.add("shielded");
  clearTimeout(shieldTimer);
  const lift = () => document.body.classList.remove("shielded");
  shieldTimer = setTimeout(lift, DOUBLE_TAP_MILLISECONDS);
}

/** Play the animation of a CSS class, and wait for its end. With reduced motion there is none. */
export async function animate(element, className) {
  element.classList.add(className);
  await Promise.allSettled(element.getAnimations({ subtree: true }).map((each) => each.finished));
  element.classList.remove(className);
}
