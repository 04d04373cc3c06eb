// Setting a challenge: a deck and a rule, which the organiser may leave to the computer.
import { Choice, TextField } from "../../../components/fields.js";
import { Row } from "../../../components/rows.js";
import { Screen } from "../../../components/screen.js";
import { call } from "../../../lib/api.js";
import { useDraft } from "../../../lib/draft.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { redirect } from "../../../lib/router.js";
import { ownerKey, savedGroups } from "../../../lib/saved.js";
import { recall, remember } from "../../../lib/storage.js";
import { useTask } from "../../../lib/task.js";
import { DeckChoice } from "../decks/setup-options.js";
import { asRule, forgetBuilt } from "../rule/rule-draft.js";
import { RuleField } from "../rule/rule-field.js";
import { DIFFICULTIES } from "../rule/suggestions.js";

export const CHALLENGE_FORM = "challenge-form";
export const BLANK_CHALLENGE = {
  title: "",
  deck: "standard-52",
  ownRule: false,
  difficulty: DIFFICULTIES[0].value,
};
const RULE = "challenge-rule";
const AUTHORS = [
  { value: false, label: say("The computer") },
  { value: true, label: say("I do") },
];

/** The challenges that were set on this device, the latest first. */
export function ownChallenges() {
  return recall("challenges", /** @type {{code: string, key: string, title: string | null}[]} */ ([]));
}

export function NewChallenge() {
  const [form, setForm] = useDraft(CHALLENGE_FORM, BLANK_CHALLENGE);
  const [rule, setRule] = useDraft(RULE, "");
  const task = useTask();
  // The latest may still be running, so it stands above the form.
  const [latest, ...earlier] = ownChallenges().map(
    ({ code, title }) =>
      html`<${Row} key=${code} icon="crown" title=${title ?? say("Challenge")} detail=${code} href="#/board/${code}" />`,
  );
  /** @param {Partial<typeof form>} changes */
  const change = (changes) => setForm({ ...form, ...changes });

  function start() {
    const secret = form.ownRule ? asRule(RULE, rule) : { difficulty: form.difficulty };
    const body = { deck: form.deck, title: form.title.trim() || undefined, ...secret };
    task.run(async (key) => {
      const token = ownerKey() ?? savedGroups()[0]?.key; // A private server asks for one of them.
      const made = await call("POST /challenges", { body }, { key, token });
      const { code, title } = made.challenge;
      remember("challenges", [{ code, title, key: made.key }, ...ownChallenges()]);
      // This screen may be on the projector next time, so the rule does not stay.
      setRule("");
      forgetBuilt(RULE);
      change({ title: "" });
      redirect(`board/${code}`);
    }, body);
  }

  const dock = html`<button class="button primary large" disabled=${form.ownRule && !rule.trim()} aria-busy=${task.busy} onClick=${start}>
    ${say("Show the code")}</button>`;
  return html`<${Screen} title=${say("Set a challenge")} subtitle=${say("One hidden rule for many tables")} game="solver" dock=${dock}>
    ${latest && html`<ul class="list">${latest}</ul>`}
    <${TextField} label=${say("Title (optional)")} value=${form.title} onValue=${(/** @type {string} */ title) => change({ title })} />
    <${DeckChoice} challenge form=${form} change=${change} />
    <${Choice} label=${say("Who chooses the rule?")} options=${AUTHORS} value=${form.ownRule}
      hint=${!form.ownRule && say("Nobody sees it until you close the challenge, so you can play too.")}
      onValue=${(/** @type {boolean} */ ownRule) => change({ ownRule })} />
    ${
      form.ownRule
        ? html`<${RuleField} label=${say("The rule")} deck=${form.deck} home=${RULE} value=${rule} onValue=${setRule} suggests />`
        : html`<${Choice} label=${say("How hard a rule?")} options=${DIFFICULTIES} value=${form.difficulty}
          onValue=${(/** @type {Api.Difficulty} */ difficulty) => change({ difficulty })} />`
    }
    ${
      earlier.length > 0 &&
      html`<section class="stack">
        <h2>${say("Your challenges")}</h2>
        <ul class="list">${earlier}</ul>
      </section>`
    }
  <//>`;
}
