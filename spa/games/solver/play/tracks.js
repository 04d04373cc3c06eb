import { Icon } from "../../../components/icon.js";
import { html } from "../../../lib/html.js";
import { say, sayIn, sayWith } from "../../../lib/language.js";
import { playerName } from "../../../lib/words.js";
import { useLayoutEffect, useRef } from "../../../vendor/hooks.js";
import { CardFace, cardName } from "../decks/card-face.js";
import { faceOf } from "./investigators.js";

/** @type {Record<Api.Play["track"], {name: string, icon: "check" | "close", move: string, lies: string,
 *   landed: (card: string) => string}>} */
export const TRACKS = {
  main: {
    name: say("Main track"),
    icon: "check",
    move: say("Move to the main track"),
    lies: say("It lies on the main track."),
    landed: (card) => say("{card}: main track", { card }),
  },
  error: {
    name: say("Error track"),
    icon: "close",
    move: say("Move to the error track"),
    lies: say("It lies on the error track."),
    landed: (card) => say("{card}: error track", { card }),
  },
};

/** @typedef {object} Props
 * @property {Api.Session} session
 * @property {Api.Round} round
 * @property {Api.Deck} [deck]
 * @property {((play: Api.Play) => void) | false} [onCard]
 * @property {number} [upTo] Shows the tracks as they lay after this many cards.
 * @property {readonly number[]} [misfits] The positions of the cards that a rule does not explain.
 * @property {import("../ideas/highlight.js").Highlight} [highlight] */

/** Each main-track card with the errors that followed it. Errors before the first one hang from nothing.
 * @param {readonly Api.Play[]} plays */
function stops(plays) {
  /** @type {{main?: Api.Play, errors: Api.Play[]}[]} */
  const all = [];
  for (const play of plays) {
    if (play.track === "main") all.push({ main: play, errors: [] });
    else if (all.length) all[all.length - 1].errors.push(play);
    else all.push({ errors: [play] });
  }
  return all;
}

/** @param {Props & {play: Api.Play, latest: boolean}} props */
function Played({ session, round, deck, play, latest, onCard, misfits, highlight }) {
  const { position, number, track, card, label, player, corrected, counts } = play;
  // A card with no face has room to say who played it, and what was guessed after it.
  const guesses = card ? [] : round.guesses.filter((guess) => guess.after_card === position);
  const who = player ? playerName(session, player) : "";
  const marked = misfits?.includes(position);
  const note = marked
    ? sayIn("a card", "misfit")
    : !counts
      ? sayIn("a card", "not counted")
      : corrected && sayIn("a card", "corrected");
  const lit = highlight?.lit?.(play);
  const spoken = [
    say("Card {number}", { number }),
    cardName(deck, card) ?? label,
    who || say("opening card"),
    ...guesses.map(({ player: guesser, feedback }) =>
      say("{name} guessed: {feedback}", { name: playerName(session, guesser), feedback: faceOf(feedback) }),
    ),
    note,
    lit && sayIn("a card", "highlighted"),
  ];
  const looks = [track, latest && "latest", marked && "marked", lit === false && "dimmed"];
  return html`<${onCard ? "button" : "span"} class="played ${looks.filter(Boolean).join(" ")}"
    onClick=${onCard ? () => onCard(play) : undefined}>
    <span class="unseen">${spoken.filter(Boolean).join(", ")}</span>
    <span class="played-face" aria-hidden="true">
      <${CardFace} deck=${deck} id=${card} label=${label} only=${highlight?.only}><${Icon} name=${TRACKS[track].icon} /><//>
      <span class="caption">#${number}</span>
      ${!card && who && html`<span class="who" dir="auto">${who}</span>`}
      ${guesses.length > 0 && html`<span class="guessed">${guesses.map(({ feedback }) => html`<span class="feedback ${feedback}">${feedback === "solver" ? html`<${Icon} name="crown" />` : faceOf(feedback)}</span>`)}</span>`}
      ${marked ? html`<span class="badge">!</span>` : note && html`<span class="flag">${note}</span>`}
    </span>
  <//>`;
}

/** The cards in the order of play: the main track runs along a line, and errors hang below it.
 * @param {Props} props */
function Line(props) {
  const plays = props.round.cards.slice(0, props.upTo);
  /** @param {Api.Play} play */
  const played = (play) => html`<${Played} ...${props} play=${play} latest=${play === plays.at(-1)} />`;
  return html`<ol class="line" aria-label=${say("Main track")}>
    ${stops(plays).map(
      ({ main, errors }) => html`<li key=${main?.position ?? 0} class="stop">
        <div class="rail">${main ? played(main) : html`<span class="played start" aria-hidden="true">${sayIn("where the main track begins", "Start")}</span>`}</div>
        ${
          errors.length > 0 &&
          html`<ol class="errors" aria-label=${main ? say("Error track after card {number}", { number: main.number }) : say("Error track at the start")}>
            ${errors.map((play) => html`<li key=${play.position}>${played(play)}</li>`)}
          </ol>`
        }
      </li>`,
    )}
  </ol>`;
}

/** Both tracks in full.
 * @param {Props & {children?: Children}} props The children go under the heading. */
export function Tracks({ children, ...props }) {
  const { session, round, upTo } = props;
  const plays = round.cards.slice(0, upTo);
  const reached = upTo === undefined ? round.counted : (plays.at(-1)?.number ?? 0);
  const total = upTo === undefined ? round.limit : (round.cards.at(-1)?.number ?? 0);
  return html`<section class="felt tracks" aria-label=${say("Tracks")}>
    <div class="split">
      <h2>${say("Round {number}", { number: round.number })}${" "}
        <small>${round.master ? say("{name} is Master", { name: playerName(session, round.master) }) : say("The computer is Master")}</small></h2>
      <p class="card-count">${sayWith("{number} of {total}", { number: html`<b>${reached}</b>`, total })}</p>
    </div>
    <div class="tracks-key">
      <p class="legend">
        ${Object.entries(TRACKS).map(([track, { name, icon }]) => html`<span class=${track}><${Icon} name=${icon} />${name}</span>`)}
      </p>
      ${children}
    </div>
    ${
      plays.length
        ? html`<${Line} ...${props} />`
        : html`<p class="vacant"><span class="card"></span>${say("Cards that fit the rule go in a line. One that breaks it hangs below the card that it followed.")}</p>`
    }
  </section>`;
}

/** The tracks in one row that stays at the top of a sheet. It scrolls to the newest card, or the newest misfit.
 * @param {Props & {atNewest?: boolean, evenBlank?: boolean}} props With `atNewest`, a misfit does not draw it
 *   away. While no card is named or labelled, it shows only with `evenBlank`. */
export function TrackStrip(props) {
  const strip = useRef(/** @type {HTMLElement | null} */ (null));
  const { round, misfits } = props;
  useLayoutEffect(() => {
    // A sheet has no size until it has opened, just after this.
    queueMicrotask(() => {
      const box = strip.current;
      if (!box) return;
      // What is scrolled into view, or gets the focus, stops below the strip.
      const body = box.closest(".sheet-body");
      if (body instanceof HTMLElement) body.style.scrollPaddingTop = `${box.offsetHeight + 4}px`;
      box.scrollLeft = box.scrollWidth;
      const marked = [...box.querySelectorAll(".marked")].at(-1);
      const hidden = marked ? box.getBoundingClientRect().left - marked.getBoundingClientRect().left : 0;
      if (marked && hidden > 0 && !props.atNewest) box.scrollLeft -= hidden + marked.clientWidth * 1.5;
    });
  }, [round.cards.length, misfits?.join(), props.deck, props.evenBlank]);
  if (!round.cards.some(({ card, label }) => card || label || props.evenBlank)) return null;
  return html`<div class="strip-place">
    <section ref=${strip} class="felt strip" aria-label=${say("The cards so far")} tabindex="0"><${Line} ...${props} /></section>
  </div>`;
}
