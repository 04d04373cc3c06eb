// The Master needs the rule for every card, Wi-Fi or not. A copy stays in memory, and never in the browser's storage.
import { useFetched } from "../../../lib/fetched.js";
import { usePending } from "../../../session/pending.js";
import { useTable } from "../../../session/table.js";

/** By round id.
 * @type {Map<string, string>} */
const copies = new Map();

/** @param {Api.Round} round
 * @param {string} rule */
export function keepCopy(round, rule) {
  copies.set(round.id, rule);
}

/** The written rule, from the server or else as this phone last saw it.
 * @param {Api.Round} round */
export function useSecretRule(round) {
  const { live } = useTable();
  const { data, problem } = useFetched(round.has_rule ? round.id : null, async () => {
    const secret = await live.read("GET ~/rounds/{}/secret", { at: [round.number] });
    keepCopy(round, secret.rule ?? "");
    return secret;
  });
  const write = usePending("PUT ~/rounds/{}/secret", [round.number]).at(-1);
  const queued = write?.body.rule ?? write?.typed;
  const known =
    round.has_rule && (!problem || problem.passing) ? (data?.rule ?? copies.get(round.id)) : undefined;
  const formula = write?.body.formula;
  const stored = formula ? { rule: queued ?? null, reading: queued ?? null, formula } : data;
  return { rule: queued ?? known, stored, problem, sending: queued !== undefined };
}
