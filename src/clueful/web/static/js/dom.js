// Building elements. Text only ever becomes a text node, so a player's text cannot become markup.

const SVG = "http://www.w3.org/2000/svg";

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** `spec` is a tag with classes, such as "p.quiet". Attributes are optional. */
function build(create, spec, rest) {
  const [tag, ...classes] = spec.split(".");
  const element = create(tag);
  element.classList.add(...classes);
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

/** A message from the program, in which `backticks` mark a command. */
export const prose = (text) =>
  text.split("`").map((part, index) => (index % 2 ? h("code", part) : part));

export const icon = (name) =>
  svg("svg.icon", { "aria-hidden": "true" }, svg("use", { href: `icons.svg#${name}` }));

export const button = (spec, symbol, label, onclick) =>
  h(`button.${spec}`, { type: "button", onclick }, symbol && icon(symbol), label);

export const iconButton = (symbol, label, onclick) =>
  h(
    "button.icon-button",
    { type: "button", "aria-label": label, title: label, onclick },
    icon(symbol),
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
export const form = (submit, ...children) =>
  h(
    "form",
    {
      onsubmit(event) {
        event.preventDefault();
        submit(Object.fromEntries(new FormData(event.target)));
      },
    },
    children,
  );

/** Play the animation of a CSS class, and wait for its end. With reduced motion there is none. */
export async function animate(element, className) {
  element.classList.add(className);
  await Promise.allSettled(element.getAnimations({ subtree: true }).map((each) => each.finished));
  element.classList.remove(className);
}
