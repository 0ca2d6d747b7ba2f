// What the coach's three pages share: their frame, a choice of period, and a table of figures.

import { field, h, segments } from "./dom.js";

const PAGES = { habits: "Habits", drills: "Drills", league: "League" };

export const coachPage = (name, title, ...children) =>
  h(
    "div.page.coach",
    h(
      "header",
      h("h1", title),
      h(
        "nav.tabs",
        { "aria-label": "Coach" },
        Object.entries(PAGES).map(([page, label]) =>
          h("a", { href: `#/${page}`, "aria-current": page === name && "page" }, label),
        ),
      ),
    ),
    children,
  );

/**
 * A choice of all, the last few `units`, or those since a day. It keeps `last` and `since` in
 * `period`, and calls `changed`.
 */
export function periodPicker(units, counts, period, changed) {
  const labels = ["All", ...counts.map((count) => `Last ${count}`), "Since…"];
  const choices = segments(`Which ${units}`, "period", { ...labels });
  const day = h("input", { type: "date", value: period.since, min: "2021-06-19" });
  const since = field("From this day on", day);
  const radios = [...choices.querySelectorAll("input")];
  (period.since ? radios.at(-1) : radios[counts.indexOf(period.last) + 1]).checked = true;
  since.hidden = !period.since;

  function onchange() {
    since.hidden = !radios.at(-1).checked;
    const last = counts[radios.findIndex((radio) => radio.checked) - 1] ?? null;
    const from = (!since.hidden && day.validity.valid && day.value) || null;
    if (last === (period.last ?? null) && from === (period.since ?? null)) return;
    Object.assign(period, { last, since: from });
    changed();
  }
  return h("div.period", { onchange }, choices, h("span.quiet", units), since);
}

/** Each row begins with its heading. Where the table is too wide, it alone scrolls. */
export const figuresTable = (label, headings, rows) =>
  h(
    "div.scroller",
    { role: "group", "aria-label": label, tabindex: 0 },
    h(
      "table",
      h("thead", h("tr", headings.map((heading) => h("th", { scope: "col" }, heading)))),
      h(
        "tbody",
        rows.map(([name, ...cells]) =>
          h("tr", h("th", { scope: "row" }, name), cells.map((cell) => h("td", cell))),
        ),
      ),
    ),
  );
