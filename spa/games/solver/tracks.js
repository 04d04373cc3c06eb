import { Icon } from "../../components/icon.js";
import { html } from "../../lib/html.js";
import { playerName } from "../../lib/words.js";
import { CardFace, cardName } from "./card-face.js";

export const TRACKS = {
  main: { name: "Main track", icon: "check", empty: "Cards that fit the rule" },
  error: { name: "Error track", icon: "close", empty: "Cards that break it" },
};

/** @typedef {{session: Api.Session, round: Api.Round, deck?: Api.Deck, onCard?: ((play: Api.Play) => void) | false,
 *   upTo?: number, flagged?: readonly number[]}} Props */

/** @param {Props & {play: Api.Play, latest: boolean}} props */
function Played({ session, deck, play, latest, onCard, flagged }) {
  const { position, card, label, player, corrected, counts } = play;
  const who = player ? playerName(session, player) : "First";
  const named = cardName(deck, card) ?? label;
  const note = flagged?.includes(position) ? "misplaced" : !counts ? "not counted" : corrected && "corrected";
  const spoken = [`Card ${position}`, named, who, note].filter(Boolean).join(", ");
  return html`<li>
    <${onCard ? "button" : "span"} class="played ${latest ? "latest" : ""}" onClick=${onCard ? () => onCard(play) : undefined}>
      <span class="unseen">${spoken}</span>
      <span class="played-face" aria-hidden="true">
        <${CardFace} deck=${deck} id=${card} label=${label}><b>${position}</b><//>
        <span class="caption">${named && html`<b>${position}</b> `}${(player || !named) && who}</span>
        ${note && html`<span class="flag">${note}</span>`}
      </span>
    <//>
  </li>`;
}

/** One mark for each card that a round can hold, up for the main track and down for the error track.
 * @param {{plays: readonly Api.Play[], slots: number}} props */
function Timeline({ plays, slots }) {
  return html`<div class="timeline" aria-hidden="true">
    ${Array.from({ length: slots }, (_, index) => html`<i class=${plays[index]?.track ?? ""}></i>`)}
  </div>`;
}

/** Both tracks as they lie on the table. With `upTo`, as they lay after that many cards.
 * @param {Props} props */
export function Tracks(props) {
  const { session, round, upTo } = props;
  const plays = round.cards.slice(0, upTo);
  const uncounted = round.cards.filter((play) => play.counts).length - round.counted;
  const master = round.master ? playerName(session, round.master) : "The computer";
  return html`<section class="felt" aria-label="Tracks">
    <div class="split">
      <h2>Round ${round.number} <small>${master} is Master</small></h2>
      <p class="card-count">${upTo === undefined ? html`<b>${round.counted}</b> of ${round.limit}` : html`<b>${upTo}</b> of ${round.cards.length}`}</p>
    </div>
    <${Timeline} plays=${plays} slots=${Math.max(round.limit + uncounted, plays.length)} />
    ${Object.entries(TRACKS).map(([track, { name, icon, empty }]) => {
      const own = plays.filter((play) => play.track === track);
      return html`<div class="track ${track}">
        <h3><${Icon} name=${icon} />${name}</h3>
        ${
          own.length
            ? html`<ol aria-label=${name}>
              ${own.map((play) => html`<${Played} key=${play.position} ...${props} play=${play} latest=${play === plays.at(-1)} />`)}
            </ol>`
            : html`<p class="vacant"><span class="card"></span>${empty}</p>`
        }
      </div>`;
    })}
  </section>`;
}
