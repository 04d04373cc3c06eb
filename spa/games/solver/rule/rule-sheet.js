import { Icon } from "../../../components/icon.js";
import { Sheet } from "../../../components/sheet.js";
import { Callout, Waiting } from "../../../components/states.js";
import { useDraft } from "../../../lib/draft.js";
import { useFetched } from "../../../lib/fetched.js";
import { html } from "../../../lib/html.js";
import { say, sayWith } from "../../../lib/language.js";
import { useStore } from "../../../lib/store.js";
import { Cover } from "../../../session/cover.js";
import { LinkStatus } from "../../../session/link-status.js";
import { useTable } from "../../../session/table.js";
import { useEffect, useState } from "../../../vendor/hooks.js";
import { useCurrentRound } from "../current-round.js";
import { asRule, forgetBuilt } from "./rule-draft.js";
import { RuleField } from "./rule-field.js";
import { keepCopy, useSecretRule } from "./secret-rule.js";
import { useSettled } from "../play/settled.js";
import { TrackStrip } from "../play/tracks.js";

const TITLE = say("The secret rule");

/** @typedef {{round: Api.Round, onClose: () => void}} Props */

/** @param {Props} props */
function OpenRule({ round: opened, onClose }) {
  const { live, session, deck } = useTable();
  const round = useCurrentRound(opened) ?? opened;
  /** @type {[number]} */
  const at = [round.number];
  const home = `${session.id}/rule/${round.id}`;
  const [typed, setTyped] = useDraft(home, "");
  // An edit that was put away unsaved would otherwise pass for the rule.
  const [resumed] = useState(typed !== "");
  const [emptied, setEmptied] = useState(false);
  const { rule: saved, stored, problem, sending } = useSecretRule(round);
  const rule = typed || (emptied ? "" : (saved ?? ""));
  /** @param {string} text */
  function type(text) {
    setTyped(text);
    setEmptied(!text);
  }

  const checkable = round.deck !== null && typed.trim() !== "";
  /** @param {string} text */
  const check = async (text) => ({
    text,
    ...(await live.read("POST ~/rounds/{}/secret/previews", { at, body: asRule(home, text) })),
  });
  const settled = useSettled(rule);
  const [hurried, setHurried] = useState("");
  const asked = hurried === rule ? rule : settled;
  const preview = useFetched(checkable ? asked : null, () => check(asked), round.cards.length);
  const checked = !typed ? stored : preview.data?.text === rule ? preview.data : undefined;
  const { misplaced = [], warnings = [] } = /** @type {Partial<Api.Result<"GET ~/rounds/{}/secret">>} */ (
    checked ?? {}
  );

  async function save() {
    if (!typed) return onClose();
    // Save was tapped before the answer came. It must not get round a warning.
    if (checkable && live.reached.value && preview.data?.text !== rule) {
      setHurried(rule);
      if ((await check(rule).catch(() => null))?.warnings.length) return;
    }
    const terms = { secret: true, draft: home, label: TITLE };
    const saving = live.write("PUT ~/rounds/{}/secret", { at, body: asRule(home, rule) }, terms);
    // Only the outbox may hold the secret from here on, because a reload would skip the rest of this function.
    const putBack = forgetBuilt(home);
    if ((await saving).problem) return putBack();
    keepCopy(round, rule);
    onClose();
  }
  // The cover does not wait for the Wi-Fi.
  const queued = useStore(live.outbox.struggling) && sending && !typed;
  const [wasQueued] = useState(queued);
  useEffect(() => void (queued && !wasQueued && onClose()), [queued]);

  const footer = html`<${LinkStatus} live=${live} />
    <div aria-live="polite">${warnings.length > 0 && html`<${Callout} tone="warning">${warnings.join(" ")}<//>`}</div>
    <button class="button primary" disabled=${!rule.trim()} onClick=${save}>
      <${Icon} name="lock" />${misplaced.length ? say("Save it anyway") : say("Save and cover")}</button>`;
  return html`<${Sheet} full title=${TITLE} onClose=${onClose} footer=${footer}>
    <${TrackStrip} session=${session} round=${round} deck=${deck} misfits=${misplaced} />
    ${
      resumed &&
      saved &&
      rule !== saved &&
      html`<${Callout} icon="pen">${sayWith("This change is not saved. The rule in force is: {rule}", { rule: html`<b class="written" dir="auto">${saved}</b>` })}<//>
      <button class="button" onClick=${() => (setTyped(""), forgetBuilt(home), setEmptied(false))}>${say("Drop the change")}</button>`
    }
    ${
      round.has_rule && !saved && !typed && !emptied
        ? html`<${Waiting} problem=${problem} />`
        : html`<${RuleField} label=${say("The rule")} deck=${round.deck} home=${home} value=${rule} onValue=${type} suggests
            stored=${stored} waiting=${!typed && !stored && !problem}
            lenient=${round.referee === "master"} />`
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
