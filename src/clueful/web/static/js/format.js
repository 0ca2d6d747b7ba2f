// Numbers and words as the page writes them.

import { highContrast } from "./preferences.js";

const COLOURS = { b: "gray", y: "yellow", g: "green" };
const IN_HIGH_CONTRAST = { yellow: "blue", green: "orange" };

/** A message that names tiles by the colours on the screen. Its guesses are in capitals. */
export const inPalette = (text) =>
  highContrast() ? text.replace(/\b(yellow|green)\b/g, (name) => IN_HIGH_CONTRAST[name]) : text;

export const colourOf = (tile) => inPalette(COLOURS[tile] ?? "");

export const whole = (number) => number.toLocaleString("en");

export const counted = (number, one, many = `${one}s`) =>
  `${whole(number)} ${number === 1 ? one : many}`;

/** Guesses, to two places. */
export const decimal = (number) => Math.abs(number).toFixed(2);

export const signed = (number) =>
  `${decimal(number) === "0.00" ? "" : number < 0 ? "−" : "+"}${decimal(number)}`;

/** Luck is named and never signed, since good luck is a loss of guesses. */
export const kindOfLuck = (luck) =>
  decimal(luck) === "0.00" ? "luck" : luck > 0 ? "good luck" : "bad luck";

export const dated = (iso) =>
  new Date(`${iso}T12:00`).toLocaleDateString("en-GB", { dateStyle: "medium" });

/** A game's day and its rules in a few words, then `more`. The usual rules go without saying. */
export const detailsOf = ({ day, list_title, length, hard }, ...more) =>
  [
    day && dated(day),
    hard && "hard mode",
    list_title,
    length !== 5 && `${length} letters`,
    ...more,
  ]
    .filter(Boolean)
    .join(" · ");

/** A row for a screen reader: "crane: C gray, R yellow, …". */
export const spokenRow = ({ guess, tiles }) =>
  `${guess}: ${[...guess].map((letter, place) => spokenTile(letter, tiles[place])).join(", ")}`;

export const spokenTile = (letter, tile) => `${letter.toUpperCase()} ${colourOf(tile)}`.trim();
