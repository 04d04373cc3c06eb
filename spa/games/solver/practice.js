// "Practise" on the first screen: a game for one, with dealt cards and the computer as Master.
import { Screen } from "../../components/screen.js";
import { Loaded } from "../../components/states.js";
import { call, randomKey } from "../../lib/api.js";
import { useFetched } from "../../lib/fetched.js";
import { html } from "../../lib/html.js";
import { say } from "../../lib/language.js";
import { redirect } from "../../lib/router.js";
import { updateSaved } from "../../lib/saved.js";
import { recall, remember } from "../../lib/storage.js";
import { useEffect, useMemo } from "../../vendor/hooks.js";
import { puzzleRecord } from "./challenges/puzzle-record.js";
import { keptGame, newGame } from "./own-games.js";

const TITLE = say("Practice");

/** @param {Api.Session} session */
export const isPractice = ({ id, players }) =>
  players.length === 1 &&
  (id === recall("practice", "") || Object.values(puzzleRecord()).some(({ session }) => session === id));

/** Goes on with the round in play, or deals a new one.
 * @param {string} key Makes a retry count once. */
async function deal(key) {
  const { session, token } =
    (await keptGame(recall("practice", ""))) ?? (await newGame({ title: TITLE, deck: "shapes" }, key));
  remember("practice", session.id);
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
