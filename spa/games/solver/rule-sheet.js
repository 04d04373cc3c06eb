import { TextBox } from "../../components/fields.js";
import { Icon } from "../../components/icon.js";
import { Sheet } from "../../components/sheet.js";
import { Callout, Waiting } from "../../components/states.js";
import { useDraft } from "../../lib/draft.js";
import { useFetched } from "../../lib/fetched.js";
import { html } from "../../lib/html.js";
import { Cover } from "../../session/cover.js";
import { LinkStatus } from "../../session/link-status.js";
import { useTable } from "../../session/table.js";
import { useState } from "../../vendor/hooks.js";
import { RuleField } from "./rule-field.js";
import { Suggestions } from "./suggestions.js";

const TITLE = "The secret rule";

/** @typedef {{round: Api.Round, onClose: () => void}} Props */

/** @param {Props} props */
function OpenRule({ round, onClose }) {
  const { live, session } = useTable();
  /** @type {[number]} */
  const at = [round.number];
  const [typed, setTyped] = useDraft(`${session.id}/rule/${round.id}`, /** @type {string | null} */ (null));
  const { data, problem } = useFetched(round.has_rule ? round.id : null, () =>
    live.read("GET ~/rounds/{}/secret", { at }),
  );
  // An edit that was put away unsaved would otherwise pass for the rule.
  const [resumed] = useState(typed !== null);
  const rule = typed ?? data?.rule ?? "";

  async function save() {
    if (typed !== null) {
      const outcome = await live.write("PUT ~/rounds/{}/secret", { at, body: { rule } }, { secret: true });
      if (outcome.problem) return;
    }
    setTyped(null);
    onClose();
  }

  const footer = html`<${LinkStatus} live=${live} />
    <button class="button primary" disabled=${!rule.trim()} onClick=${save}><${Icon} name="lock" />Save and cover</button>`;
  const ideas = html`<${Suggestions} deck=${session.deck} onPick=${setTyped} />`;
  return html`<${Sheet} full title=${TITLE} onClose=${onClose} footer=${footer}>
    ${
      resumed &&
      data &&
      rule !== data.rule &&
      html`<${Callout} icon="pen">This change is not saved. The rule in force is: <b class="written" dir="auto">${data.rule}</b><//>
      <button class="button" onClick=${() => setTyped(null)}>Drop the change</button>`
    }
    ${
      round.has_rule && !data && typed === null
        ? html`<${Waiting} problem=${problem} />`
        : session.deck
          ? html`<${RuleField} label="The rule" deck=${session.deck} value=${rule} onValue=${setTyped} ideas=${ideas}
            lenient=${round.referee === "master"} />`
          : html`<${TextBox} label="The rule" rows="2" value=${rule} onValue=${setTyped} /><h3>Need an idea?</h3>${ideas}`
    }
  <//>`;
}

/** @param {Props} props */
export function RuleSheet({ round, onClose }) {
  const current = useTable().session.round?.id === round.id;
  return html`<${Cover} title=${TITLE} seats=${[round.master]} current=${current} onClose=${onClose}>
    <${OpenRule} round=${round} onClose=${onClose} />
  <//>`;
}
