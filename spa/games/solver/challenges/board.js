// The live board of a challenge. It fits a projector, and shows the rule only after the close.
import { agreed } from "../../../components/confirm.js";
import { AddressChoice, shortly, Unreachable, useInvitation } from "../../../components/invitation.js";
import { LanguageButton } from "../../../components/language-sheet.js";
import { QrCode } from "../../../components/qr.js";
import { Screen } from "../../../components/screen.js";
import { Loaded } from "../../../components/states.js";
import { call, prepare } from "../../../lib/api.js";
import { download } from "../../../lib/download.js";
import { html } from "../../../lib/html.js";
import { say, sayWith } from "../../../lib/language.js";
import { useTask } from "../../../lib/task.js";
import { ownChallenges } from "./organise.js";
import { Ranking, RevealedRule, useResults } from "./results.js";

/** @param {{code: string}} props */
function WayIn({ code }) {
  const { data, address, pick } = useInvitation(code, (wanted) =>
    call("GET /challenges/{}/invitation", { at: [code], query: { address: wanted } }),
  );
  if (!data) return null;
  return html`
    <div class="invitation">
      <${QrCode} rows=${data.qr} label=${say("QR code for entering this challenge")} />
      <p>${sayWith("Scan it, or open {address} and join with this code:", { address: html`<b>${shortly(data.url)}</b>` })}</p>
      <p class="join-code">${code}</p>
    </div>
    ${!data.reachable && html`<${Unreachable} />`}
    <${AddressChoice} addresses=${data.addresses} address=${address} onPick=${pick} />`;
}

/** @param {{parts: string[]}} props */
export function ChallengeBoard({ parts: [code = ""] }) {
  const results = useResults(code);
  const task = useTask();
  const challenge = results.data?.challenge;
  const token = ownChallenges().find((own) => own.code === code)?.key;
  async function close() {
    const warning = say("This ends the challenge at every table, and shows everyone the rule.");
    if (!(await agreed(warning, say("Close the challenge")))) return;
    task.run(async () => {
      await call("PATCH /challenges/{}", { at: [code], body: { closed: true } }, { token });
      results.refresh();
    });
  }
  const csv = prepare("GET /challenges/{}/results", { at: [code], query: { format: "csv" } });
  const dock =
    token &&
    challenge &&
    html`<div class="buttons">
      <button class="button" onClick=${() => task.run(() => download(csv, {}, `tableside-${code}.csv`))}>${say("Save as CSV")}</button>
      ${!challenge.closed && html`<button class="button primary" aria-busy=${task.busy} onClick=${close}>${say("Close the challenge")}</button>`}
    </div>`;
  return html`<${Screen} title=${challenge?.title ?? say("Challenge")} game="solver" dock=${dock} tools=${html`<${LanguageButton} />`}>
    <${Loaded} from=${results}>${(
      /** @type {Api.ChallengeResults} */ { items, challenge: { closed, rule } },
    ) => html`<div class="challenge-board">
      <section class="stack">${closed ? html`<${RevealedRule} rule=${rule} />` : html`<${WayIn} code=${code} />`}</section>
      <${Ranking} items=${items} />
    </div>`}<//>
  <//>`;
}
