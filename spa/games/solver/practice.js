// "Practise" on the first screen: a game for one, with dealt cards and the computer as Master.
import { Screen } from "../../components/screen.js";
import { Loaded } from "../../components/states.js";
import { asProblem, call, randomKey } from "../../lib/api.js";
import { useFetched } from "../../lib/fetched.js";
import { html } from "../../lib/html.js";
import { say } from "../../lib/language.js";
import { redirect } from "../../lib/router.js";
import { ownerKey, saveAdmission, savedSession, updateSaved } from "../../lib/saved.js";
import { recall, remember } from "../../lib/storage.js";
import { useEffect, useMemo } from "../../vendor/hooks.js";

const TITLE = say("Practice");

/** @param {Api.Session} session */
export const isPractice = ({ id, players }) => id === recall("practice", "") && players.length === 1;

/** This phone's practice game, unless it has none or the server no longer does. */
async function earlierGame() {
  const saved = savedSession(recall("practice", ""));
  if (!saved) return undefined;
  try {
    return { ...saved, session: await call("GET ~", {}, saved) };
  } catch (error) {
    if (asProblem(error).passing) throw error;
    return undefined;
  }
}

/** @param {string} key */
async function newGame(key) {
  /** @type {Api.NewSession} */
  const body = { game: "solver", title: TITLE, deck: "shapes", players: [{ name: say("Investigator") }] };
  const admission = await call("POST /sessions", { body }, { key, token: ownerKey() });
  saveAdmission(admission, admission.join_code);
  remember("practice", admission.session.id);
  return admission;
}

/** Goes on with the round in play, or deals a new one.
 * @param {string} key Makes a retry count once. */
async function deal(key) {
  const { session, token } = (await earlierGame()) ?? (await newGame(key));
  const { id, round, next_round: plan } = session;
  if (plan?.can_deal) {
    const body = { dealt: true, difficulty: round ? plan.difficulty : /** @type {const} */ ("easy") };
    updateSaved(id, { session: await call("POST ~/rounds", { body }, { id, token, key: `${key}-round` }) });
  }
  return id;
}

export function Practice() {
  const key = useMemo(randomKey, []);
  const game = useFetched(key, () => deal(key));
  useEffect(() => void (game.data && redirect(`play/${game.data}`)), [game.data]);
  return html`<${Screen} title=${TITLE} subtitle=${say("Dealing your cards")} game="solver"><${Loaded} from=${game} /><//>`;
}
