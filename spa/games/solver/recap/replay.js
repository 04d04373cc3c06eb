import { IconButton } from "../../../components/icon.js";
import { Row } from "../../../components/rows.js";
import { Sheet } from "../../../components/sheet.js";
import { Waiting } from "../../../components/states.js";
import { useFetched } from "../../../lib/fetched.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useDeck } from "../../../lib/reference.js";
import { playerName } from "../../../lib/words.js";
import { useTable } from "../../../session/table.js";
import { useState } from "../../../vendor/hooks.js";
import { correctors } from "../play/corrections.js";
import { useCurrentRound } from "../current-round.js";
import { Guesses } from "../play/investigators.js";
import { Outcome, outcomeLine } from "../play/outcome.js";
import { PointsButton } from "../play/points-sheet.js";
import { RecapButton } from "./recap.js";
import { Tracks } from "../play/tracks.js";
import { LateReveal } from "../play/unfinished.js";

/** A round card by card. The result comes last, so the rule can be guessed again.
 * @param {{round: Api.Round, onClose: () => void}} props */
function ReplaySheet({ round: opened, onClose }) {
  const table = useTable();
  const { session } = table;
  const deck = useDeck(opened.deck).data;
  const round = useCurrentRound(opened) ?? opened;
  const { onCard, onGuess } = correctors(table, round);
  const total = round.cards.length;
  const [shown, setShown] = useState(Math.min(1, total));
  const footer = html`<div class="stepper" data-repeats>
    <${IconButton} icon="back" label=${say("Previous card")} disabled=${shown === 0} onClick=${() => setShown(shown - 1)} />
    <input type="range" min="0" max=${total} value=${shown} aria-label=${say("Cards shown")}
      onInput=${(/** @type {import("../../../components/fields.js").FieldEvent} */ event) => setShown(Number(event.currentTarget.value))} />
    <${IconButton} icon="next" label=${say("Next card")} disabled=${shown === total} onClick=${() => setShown(shown + 1)} />
  </div>`;
  return html`<${Sheet} full title=${say("Round {number}, card by card", { number: round.number })} onClose=${onClose} footer=${footer}>
    <${Tracks} session=${session} round=${round} deck=${deck} upTo=${shown} onCard=${onCard} />
    ${shown === total && html`<${Outcome} session=${session} round=${round} />`}
    <${Guesses} session=${session} guesses=${round.guesses.filter((guess) => guess.after_card <= shown)} onGuess=${onGuess} />
    <div class="buttons">
      <${LateReveal} round=${round} onRevealed=${() => setShown(total)} /><${RecapButton} round=${round} /><${PointsButton} round=${round} />
    </div>
  <//>`;
}

export function PastRounds() {
  const { live, session, open } = useTable();
  const { data: rounds, problem } = useFetched(
    "rounds",
    () => live.list("GET ~/rounds", {}),
    session.revision,
  );
  if (!rounds) return html`<${Waiting} problem=${problem} />`;
  return html`<section class="stack">
    <h2>${say("Rounds")}</h2>
    ${!rounds.length && html`<p class="hint">${say("None has been played yet.")}</p>`}
    <ul class="list">
      ${rounds.map(
        (
          round,
        ) => html`<${Row} key=${round.id} icon="cards" title=${say("Round {number}: {result}", { number: round.number, result: outcomeLine(session, round) })}
          detail=${round.master ? say("Master: {name}", { name: playerName(session, round.master) }) : say("Master: the computer")}
          onClick=${() => open(ReplaySheet, { round })} />`,
      )}
    </ul>
  </section>`;
}
