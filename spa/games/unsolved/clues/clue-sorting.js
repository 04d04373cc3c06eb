// Finding clues, and putting them in groups.
import { locale, say } from "../../../lib/language.js";

/** @typedef {import("./clues.js").Shown} Shown */
/** @typedef {"question" | "subject" | "card" | "round"} Grouping */
/** @typedef {{title: string, clues: Shown[], question?: number, pick?: {card: string} | {subject: string}}} Group */

/** "Café" and "cafe" are one word to someone in a hurry.
 * @param {string | null} text */
export function folded(text) {
  return (text ?? "")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .trim()
    .toLowerCase();
}

/** A card's number as the server writes it.
 * @param {string} typed */
export function cardNumber(typed) {
  return folded(typed).replace(/^#?\s*0*(?=\d)/, "");
}

/** The clues that have every word of the search, in their text or subject or as their card.
 * @param {Shown[]} clues
 * @param {string} search */
export function matching(clues, search) {
  const typed = folded(search);
  const number = typed.match(/\d+/)?.[0];
  const namesCard = number && typed === folded(say("Card {card}", { card: number }));
  const words = namesCard ? [number] : typed.split(/\s+/);
  return clues.filter(({ text, subject, card }) =>
    words.every((word) => cardNumber(word) === card || folded(`${text} ${subject ?? ""}`).includes(word)),
  );
}

/** Each subject once, in its first spelling, the most recently used first.
 * @param {Shown[]} clues Oldest first. */
export function subjectsOf(clues) {
  const subjects = new Map();
  for (const { subject } of clues) {
    if (!subject) continue;
    const spelling = subjects.get(folded(subject)) ?? subject;
    subjects.delete(folded(subject));
    subjects.set(folded(subject), spelling);
  }
  return /** @type {string[]} */ ([...subjects.values()].reverse());
}

/** Each card once, in order.
 * @param {{card: string | null}[]} clues */
export function cardsNamed(clues) {
  return [...new Set(clues.flatMap(({ card }) => card ?? []))].sort(
    (one, other) => Number(one) - Number(other),
  );
}

/** A clue is filed under its own subject and each one that its text names.
 * @param {Shown} clue */
function filedUnder({ subject, mentions }) {
  return new Set([subject, ...mentions].filter(Boolean).map(folded));
}

/** Every subject that a clue is filed under, in alphabetical order, with its clues.
 * @param {Shown[]} clues */
function bySubject(clues) {
  /** @type {Map<string, {subject: string, clues: Shown[]}>} */
  const files = new Map();
  for (const clue of clues) {
    for (const subject of clue.subject ? [clue.subject, ...clue.mentions] : clue.mentions) {
      const file = files.get(folded(subject)) ?? { subject, clues: [] };
      if (file.clues.at(-1) !== clue) file.clues.push(clue);
      files.set(folded(subject), file);
    }
  }
  return [...files.values()].sort((one, other) => one.subject.localeCompare(other.subject, locale()));
}

/** Each subject with the others that share a clue with it, the closest first.
 * @param {Shown[]} clues */
export function castOf(clues) {
  return bySubject(clues).map(({ subject, clues: own }) => ({
    subject,
    count: own.length,
    links: bySubject(own)
      .filter((link) => folded(link.subject) !== folded(subject))
      .sort((one, other) => other.clues.length - one.clues.length),
  }));
}

/** @param {Shown[]} clues
 * @param {{card: string} | {subject: string}} pick */
export function about(clues, pick) {
  return clues.filter((clue) =>
    "card" in pick ? clue.card === pick.card : filedUnder(clue).has(folded(pick.subject)),
  );
}

/** @type {Record<Grouping, (clues: Shown[], questions: readonly string[]) => Group[]>} */
const GROUPS = {
  question: (clues, questions) => [
    ...questions.map((title, index) => ({
      title,
      question: index + 1,
      clues: clues.filter((clue) => clue.questions.includes(index + 1)),
    })),
    { title: say("No question yet"), clues: clues.filter((clue) => !clue.questions.length) },
  ],
  subject: (clues) => [
    ...bySubject(clues).map(({ subject, clues: own }) => ({ title: subject, pick: { subject }, clues: own })),
    { title: say("No subject"), clues: clues.filter((clue) => !filedUnder(clue).size) },
  ],
  card: (clues) => [
    ...cardsNamed(clues).map((card) => ({
      title: say("Card {card}", { card }),
      pick: { card },
      clues: about(clues, { card }),
    })),
    { title: say("No card"), clues: clues.filter((clue) => !clue.card) },
  ],
  // The latest first, so that a new clue appears above the keyboard.
  round: (clues) =>
    [...new Set(clues.map(({ round }) => round))]
      .sort((one, other) => other - one)
      .map((round) => ({
        title: round ? say("Round {number}", { number: round }) : say("Outside the rounds"),
        clues: clues.filter((clue) => clue.round === round).reverse(),
      })),
};

/** A question is listed even if nothing bears on it yet, since that is worth knowing.
 * @param {Shown[]} clues
 * @param {Grouping} by
 * @param {readonly string[]} questions */
export function grouped(clues, by, questions) {
  return GROUPS[by](clues, questions).filter((group) => group.clues.length || group.question);
}
