// How a deck's words are drawn. A word that is not known here is simply written on the card.
import { sayIn } from "../../../lib/language.js";

/** The words that the deck form offers, in the page's language and by their English. */
export const COLOUR_WORDS = {
  red: sayIn("a colour", "red"),
  blue: sayIn("a colour", "blue"),
  green: sayIn("a colour", "green"),
  yellow: sayIn("a colour", "yellow"),
  orange: sayIn("a colour", "orange"),
  purple: sayIn("a colour", "purple"),
  black: sayIn("a colour", "black"),
  white: sayIn("a colour", "white"),
};
export const SHAPE_WORDS = {
  circle: sayIn("a shape", "circle"),
  square: sayIn("a shape", "square"),
  triangle: sayIn("a shape", "triangle"),
  star: sayIn("a shape", "star"),
  heart: sayIn("a shape", "heart"),
  cross: sayIn("a shape", "cross"),
};
const ENGLISH = new Map(
  Object.entries({ ...COLOUR_WORDS, ...SHAPE_WORDS }).map(([english, word]) => [word.toLowerCase(), english]),
);

/** @type {Record<string, string>} */
const SHAPES = {
  circle: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19z",
  oval: "M12 6a10.5 6 0 100 12 10.5 6 0 000-12z",
  square: "M3.5 3.5h17v17h-17z",
  triangle: "M12 2.5l10.5 18.5h-21z",
  pentagon: "M12 2l10 7.5-3.8 12H5.8L2 9.5z",
  hexagon: "M7 3h10l5.5 9-5.5 9H7l-5.5-9z",
  cross: "M8.5 2.5h7v6h6v7h-6v6h-7v-6h-6v-7h6z",
  moon: "M13 2.5A9.6 9.6 0 1021.5 15 8 8 0 0113 2.5z",
  star: "M12 1.5l3.1 7 7.4.7-5.6 5 1.7 7.5L12 17.8l-6.6 3.9 1.7-7.5-5.6-5 7.4-.7z",
  diamond: "M12 1.5L20.5 12 12 22.5 3.5 12z",
  heart: "M12 21.5C5 16 2 12.5 2 8.5a5.3 5.3 0 0110-2.5 5.3 5.3 0 0110 2.5c0 4-3 7.5-10 13z",
  spade:
    "M12 1.5c5.5 5.5 9.5 8 9.5 12a4.5 4.5 0 01-8.3 2.4c0 2.6.8 4.6 2.3 6.1h-7c1.5-1.5 2.3-3.5 2.3-6.1a4.5 4.5 0 01-8.3-2.4c0-4 4-6.5 9.5-12z",
  club: "M12 1.5a4.7 4.7 0 013.7 7.7 4.7 4.7 0 11-2.6 6.8c0 2.5.9 4.5 2.4 6h-7c1.5-1.5 2.4-3.5 2.4-6A4.7 4.7 0 118.3 9.2 4.7 4.7 0 0112 1.5z",
};

/** Printing inks, which sit better on a card than the CSS colours of the same names.
 * @type {Record<string, string>} */
const INKS = { red: "#c62f2b", blue: "#2563c9", green: "#1f9457", yellow: "#f5c52b", black: "#1f2226" };

/** @param {string} word */
export function shapeOf(word) {
  const name = [ENGLISH.get(word) ?? word, word.replace(/s$/, ""), word.replace(/es$/, "")].find((form) =>
    Object.hasOwn(SHAPES, form),
  );
  return name && SHAPES[name];
}

/** @param {string} value Such as "light blue". */
export function colourOf(value) {
  const word = ENGLISH.get(value) ?? value;
  if (Object.hasOwn(INKS, word)) return INKS[word];
  const name = word.replace(/[ -]/g, "");
  // Only a colour's name is valid in the first of these places and invalid in the second.
  return /^[a-z]+$/.test(name) && CSS.supports("color", name) && !CSS.supports("width", name)
    ? name
    : undefined;
}

/** @param {Api.Attribute} attribute
 * @param {unknown} value */
export function labelOf({ values, labels }, value) {
  return labels[values.findIndex((each) => each === value)] ?? String(value);
}

/** A built-in deck's attributes and groups have labels in other languages than English.
 * @param {{name: string, label?: string}} named */
export const titleOf = ({ name, label }) => label ?? name;

/** A value's own colour, or that of a group it is in, as hearts are in red.
 * @param {Api.Attribute} attribute
 * @param {unknown} value */
export function tintOf({ groups }, value) {
  const names = groups
    .filter((group) => group.values.some((each) => each === value))
    .map((group) => group.name);
  return [String(value), ...names].map(colourOf).find(Boolean);
}
