// An Investigator's own ideas or notes. They stay on this phone until an idea is sent as a guess.
import { TextBox } from "../../../components/fields.js";
import { Icon, IconButton } from "../../../components/icon.js";
import { Sheet } from "../../../components/sheet.js";
import { draft, useDraft } from "../../../lib/draft.js";
import { html } from "../../../lib/html.js";
import { say, sayIn } from "../../../lib/language.js";
import { useDeck } from "../../../lib/reference.js";
import { useStore } from "../../../lib/store.js";
import { playerName } from "../../../lib/words.js";
import { LinkStatus } from "../../../session/link-status.js";
import { GuardedButton } from "../../../session/move-button.js";
import { useTable } from "../../../session/table.js";
import { useEffect, useRef, useState } from "../../../vendor/hooks.js";
import { useCurrentRound } from "../current-round.js";
import { keepSlot, slotIn } from "../rule/guess-draft.js";
import { withoutFeedback } from "../rule/guess-sheet.js";
import { useHighlight } from "./highlight.js";
import { asGuess, forgetBuilt, isBegun } from "../rule/rule-draft.js";
import { RuleField } from "../rule/rule-field.js";
import { TrackStrip } from "../play/tracks.js";
import { triesIdeas, useTrial, useTrials, verdict } from "../rule/trial.js";

// As many as the server tries in one call.
const MOST_KEPT = 20;

// Stands for a player on a phone that has no Investigator's seat.
const GUEST = "guest";

/** @typedef {{round: Api.Round, player: string, onClose: () => void}} Props */

/** Sends an idea as the guess, if it is this player's turn to make one.
 * @param {Props & {home: string, text: string, look?: string, children: Children}} props */
function GuessButton({ round, player, home, text, look, onClose, children }) {
  const table = useTable();
  const { session, live } = table;
  const [action] = [...table.actions("ask_referee"), ...table.actions("guess").map(withoutFeedback)];
  const sent = useRef(false);
  const stuck = useStore(live.outbox.struggling);
  useEffect(() => void (stuck && sent.current && onClose()), [stuck]);
  if (!action?.enabled || session.round?.id !== round.id || round.turn !== player) return null;
  async function guess() {
    // If the Master answers first on another phone, the text is added to that guess.
    keepSlot(session, {
      ...slotIn(round),
      finished: true,
      sent: text,
      idea: true,
    });
    sent.current = true;
    const outcome = await table.perform(action, asGuess(home, text), {
      label: say("The guess"),
    });
    sent.current = false;
    if (outcome?.value) onClose();
    else if (outcome?.problem?.code !== "stale_revision") keepSlot(session, slotIn(round));
  }
  return html`<${GuardedButton} look=${look} off=${!text.trim()} onTap=${guess}
    >${children}<//
  >`;
}

/** @param {Props & {ideas: {id: number, home: string, text: string}[], onOpen: (id: number) => void,
 *   onDrop: (id: number) => void}} props */
function KeptIdeas({ round, player, ideas, onOpen, onDrop, onClose }) {
  const whole = ideas.filter(({ text }) => text.trim());
  const { data, problem } = useTrials(round, whole);
  /** @param {Api.Result<"POST /rules/trial-batches">["items"][number]} [trial] */
  const result = (trial) =>
    trial ? (trial.problem ?? verdict(round, trial)) : (problem?.message ?? say("Trying…"));
  return html`<ul class="list" aria-label=${say("Kept ideas")}>
    ${ideas.map(({ id, home, text }) => {
      const trial = data?.items[whole.findIndex((idea) => idea.id === id)];
      const title = text.trim() || say("An unfinished idea");
      return html`<li key=${id} class="idea">
        <button type="button" class="row" onClick=${() => onOpen(id)}>
          <span class="row-text">
            <b class="clamp" dir="auto">${title}</b>
            <small class=${trial?.misfits.length ? "bad" : ""}
              >${text.trim() && result(trial)}</small
            >
          </span>
        </button>
        <${GuessButton}
          round=${round}
          player=${player}
          home=${home}
          text=${text}
          onClose=${onClose}
          >${sayIn("a button: make a guess", "Guess")}<//
        >
        <${IconButton}
          icon="bin"
          label=${say("Drop “{text}”", { text: title })}
          onClick=${() => onDrop(id)}
        />
      </li>`;
    })}
  </ul>`;
}

/** @param {Props} props */
function Ideas({ round, player, onClose }) {
  const { session, live } = useTable();
  const deck = useDeck(round.deck).data;
  const { highlight } = useHighlight(session, round, deck);
  const shelf = `${session.id}/ideas/${round.id}/${player}`;
  const [{ open, kept }, setIdeas] = useDraft(shelf, {
    open: 1,
    kept: /** @type {number[]} */ ([]),
  });
  const home = `${shelf}/${open}`;
  const [text, setText] = useDraft(home, "");
  const { data: trial, problem } = useTrial(round, home, text);
  const ideas = kept.map((id) => ({
    id,
    home: `${shelf}/${id}`,
    text: draft(`${shelf}/${id}`, "").value,
  }));
  const top = useRef(/** @type {HTMLElement | null} */ (null));

  /** @param {number} id */
  function erase(id) {
    draft(`${shelf}/${id}`, "").set("");
    forgetBuilt(`${shelf}/${id}`);
  }
  /** @param {number} id */
  function turnTo(id) {
    const begun = text.trim() !== "" || isBegun(home);
    if (!begun) erase(open);
    setIdeas({
      open: id,
      kept: [...(begun ? [open] : []), ...kept.filter((other) => other !== id)],
    });
    top.current?.parentElement?.scrollTo(0, 0);
  }
  /** @param {number} id */
  function drop(id) {
    erase(id);
    setIdeas({ open, kept: kept.filter((other) => other !== id) });
  }

  const full = kept.length >= MOST_KEPT;
  const tone = !trial?.judged ? "" : trial.misfits.length ? "error" : "main";
  const footer = html`<${LinkStatus} live=${live} />
    <div aria-live="polite">
      ${(trial || problem?.passing) && html`<p class="answer ${tone}">${trial ? verdict(round, trial) : problem?.message}</p>`}
    </div>
    ${
      text.trim() &&
      html`<div class="buttons">
        <button
          type="button"
          class="button"
          disabled=${full}
          onClick=${() => turnTo(Math.max(open, ...kept) + 1)}
        >
          <${Icon}
            name="plus"
          />${full ? say("Drop an idea first") : say("Another idea")}
        </button>
        <${GuessButton}
          round=${round}
          player=${player}
          home=${home}
          text=${text}
          look="primary"
          onClose=${onClose}
          >${say("Guess this")}<//
        >
      </div>`
    }`;
  return html`<${Sheet}
    full
    title=${say("Your ideas")}
    onClose=${onClose}
    footer=${footer}
  >
    <${TrackStrip}
      session=${session}
      round=${round}
      deck=${deck}
      highlight=${highlight}
      misfits=${trial?.misfits}
    />
    <div ref=${top} class="stack">
      <${RuleField}
        key=${home}
        quiet
        label=${say("Your idea")}
        deck=${round.deck}
        home=${home}
        value=${text}
        onValue=${setText}
        tried=${round}
      />
    </div>
    <${KeptIdeas}
      round=${round}
      player=${player}
      ideas=${ideas}
      onOpen=${turnTo}
      onDrop=${drop}
      onClose=${onClose}
    />
    <p class="hint">
      ${say("Only this phone sees them. Trying ideas against the cards is a house rule.")}
    </p>
  <//>`;
}

/** @param {Props} props */
function Notes({ round, player, onClose }) {
  const { session } = useTable();
  const deck = useDeck(round.deck).data;
  const { highlight } = useHighlight(session, round, deck);
  const [text, setText] = useDraft(`${session.id}/notes/${round.id}/${player}`, "");
  return html`<${Sheet} full title=${say("Your notes")} onClose=${onClose}>
    <${TrackStrip}
      session=${session}
      round=${round}
      deck=${deck}
      highlight=${highlight}
    />
    <${TextBox}
      quiet
      label=${say("Notes")}
      rows="5"
      value=${text}
      onValue=${setText}
    />
    <p class="hint">${say("Only this phone sees them.")}</p>
    <p class="hint">
      ${round.deck ? say("By a house rule of this game, the app does not try ideas.") : say("With a deck, the app can try your ideas against the cards.")}
    </p>
  <//>`;
}

/** A phone that several Investigators share asks whose it is now.
 * @param {Omit<Props, "player">} props */
export function Scratchpad({ round: opened, onClose }) {
  const table = useTable();
  const { session } = table;
  const round = useCurrentRound(opened) ?? opened;
  const here = round.investigators.map(({ player }) => player).filter((player) => table.holds([player]));
  const [player, setPlayer] = useState(here.length > 1 ? null : (here[0] ?? GUEST));
  if (player)
    return html`<${triesIdeas(session, round) ? Ideas : Notes}
      round=${round}
      player=${player}
      onClose=${onClose}
    />`;
  return html`<${Sheet} title=${say("Who are you?")} onClose=${onClose}>
    <div class="buttons">
      ${here.map((id) => html`<button type="button" class="button" onClick=${() => setPlayer(id)}>${playerName(session, id)}</button>`)}
    </div>
  <//>`;
}
