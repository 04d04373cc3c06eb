import { Icon } from "../../../components/icon.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useStore } from "../../../lib/store.js";
import { capitalise, playerName } from "../../../lib/words.js";
import { PendingTag, usePending } from "../../../session/pending.js";
import { useTable } from "../../../session/table.js";
import { cardName } from "../decks/card-face.js";
import { FEEDBACK } from "./investigators.js";
import { outcomeLine } from "./outcome.js";
import { TRACKS } from "./tracks.js";
import { LateRule } from "./unfinished.js";

/** The answer that the table was waiting for: a guess's feedback, or where the app put a card.
 * It is in the dock because a long round pushes both off the screen. */
export function LatestAnswer() {
  const { session, deck, live } = useTable();
  const { round } = session;
  const [queued] = usePending("POST ~/rounds/{}/guesses");
  const stuck = useStore(live.outbox.struggling);
  if (queued && stuck) {
    const { text = queued.typed, feedback } = queued.body;
    return html`<p class="answer">
      ${feedback && html`<span class="feedback ${feedback}">${FEEDBACK[feedback].face}</span>`}
      <span class="row-text"><span class="clamp" dir="auto">${text || say("Said aloud")}</span><${PendingTag} /></span>
    </p>`;
  }
  if (session.late_reveal) return html`<${LateRule} session=${session} />`;
  const [play, guess] = [round?.cards.at(-1), round?.guesses.at(-1)];
  // The result stands at the top of the screen, where a screen reader would not announce it.
  if (session.prompt.code === "match_over") return html`<p class="unseen">${session.prompt.text}</p>`;
  if (round?.outcome) return html`<p class="unseen">${outcomeLine(session, round)}</p>`;
  if (!round || !play) return null;
  if (guess?.after_card === play.position) {
    if (!guess.feedback) return null;
    const { face, inSentence: meaning } = FEEDBACK[guess.feedback];
    const values = { name: playerName(session, guess.player), feedback: face, meaning };
    const answer = round.dealt
      ? say("Your guess gets {feedback}: {meaning}.", { feedback: face, meaning })
      : say("{name}’s guess gets {feedback}: {meaning}.", values);
    return html`<p class="answer">${answer}</p>`;
  }
  if (round.referee === "master") return null;
  const { landed, icon } = TRACKS[play.track];
  const card = capitalise(cardName(deck, play.card) ?? say("Card {number}", { number: play.number }));
  return html`<p class="answer ${play.track}"><${Icon} name=${icon} />${landed(card)}</p>`;
}
