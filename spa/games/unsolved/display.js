import { html } from "../../lib/html.js";
import { count, playerName } from "../../lib/words.js";

/** @param {{session: Api.Session, chapter: Api.Chapter}} props */
export function ChapterProgress({ session, chapter }) {
  const { number, round, rounds, lead, deal, cards_left: left } = chapter;
  return html`<section class="panel file stack tight" aria-label="Chapter ${number}">
    <div class="split">
      <h2>Chapter ${number}</h2>
      <p class="hint">${lead ? `${count(left, "card")} left` : "Investigation over"}</p>
    </div>
    ${
      lead &&
      html`<dl class="stats">
        <div><dt>Round</dt><dd>${round} <small>of ${rounds}</small></dd></div>
        <div class="wide"><dt>Lead</dt><dd>${playerName(session, lead)}</dd></div>
        <div><dt>Deal</dt><dd>${deal}</dd></div>
      </dl>
      <progress max=${rounds} value=${round - 1} aria-label="Rounds played"></progress>`
    }
  </section>`;
}

/** Every slot, so that the room left is seen without counting.
 * @param {{display: Api.Chapter["display"]}} props */
export function Display({ display: { count: used, limit, cards } }) {
  const free = limit - used;
  return html`<section class="display stack tight" aria-label="Display">
    <div class="split">
      <h2>Display</h2>
      <p class="hint">${free ? `${count(free, "slot")} left` : "Full"}</p>
    </div>
    <div class="slots" role="img" aria-label="${used} of ${limit} slots used">
      ${Array.from({ length: limit }, (_, slot) =>
        slot < used
          ? html`<span key="photo ${slot}" class="photo"><i></i></span>`
          : html`<span key=${slot} class="slot">${slot + 1}</span>`,
      )}
    </div>
    ${cards.length > 0 && html`<p class="hint">Cards ${cards.join(", ")}</p>`}
  </section>`;
}
