// Aids to thinking. With no deck they stay out of the dock, which then holds only the plain game's moves.
import { Icon } from "../../../components/icon.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useTable } from "../../../session/table.js";
import { HintSheet } from "./hints.js";
import { LabelSwitch } from "./labels.js";
import { Scratchpad } from "../ideas/scratchpad.js";
import { triesIdeas } from "../rule/trial.js";

/** Beside the prompt. */
export function Tools() {
  const table = useTable();
  const { session, open } = table;
  const { round } = session;
  if (!round?.cards.length || round.outcome) return null;
  const onlyMaster = table.holds([round.master]) && !table.sharedBeyond([round.master]);
  return html`
    ${
      table.plays &&
      (round.hints_left > 0 || round.hints?.length > 0) &&
      html`<button type="button" class="undo-button" onClick=${() => open(HintSheet, { round })}><${Icon} name="help" />${say("Hint")}</button>`
    }
    ${
      triesIdeas(session, round) &&
      !onlyMaster &&
      html`<button type="button" class="undo-button" onClick=${() => open(Scratchpad, { round })}><${Icon} name="bulb" />${say("Ideas")}</button>`
    }`;
}

/** Under the tracks.
 * @param {{round: Api.Round}} props */
export function QuietTools({ round }) {
  const { session, plays, open } = useTable();
  return html`<div class="chips even">
    ${
      !round.deck &&
      plays &&
      html`<a class="chip" href="#/deck/${session.id}"><${Icon} name="cards" />${say("Describe your cards")}</a><${LabelSwitch} />`
    }
    ${
      !triesIdeas(session, round) &&
      html`<button type="button" class="chip" onClick=${() => open(Scratchpad, { round })}><${Icon} name="bulb" />${say("Your notes")}</button>`
    }
  </div>`;
}
