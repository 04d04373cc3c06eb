import { TextBox } from "../../components/fields.js";
import { Icon } from "../../components/icon.js";
import { Sheet } from "../../components/sheet.js";
import { Waiting } from "../../components/states.js";
import { useDraft } from "../../lib/draft.js";
import { useFetched } from "../../lib/fetched.js";
import { html } from "../../lib/html.js";
import { Cover } from "../../session/cover.js";
import { LinkStatus } from "../../session/link-status.js";
import { useTable } from "../../session/table.js";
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
  const rule = typed ?? data?.rule ?? "";

  async function save() {
    if (typed !== null && !(await live.write("PUT ~/rounds/{}/secret", { at, body: { rule } })).value) return;
    setTyped(null);
    onClose();
  }

  const footer = html`<${LinkStatus} live=${live} />
    <button class="button primary" disabled=${!rule.trim()} onClick=${save}><${Icon} name="lock" />Save and cover</button>`;
  const ideas = html`<${Suggestions} deck=${session.deck} onPick=${setTyped} />`;
  return html`<${Sheet} full title=${TITLE} onClose=${onClose} footer=${footer}>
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
