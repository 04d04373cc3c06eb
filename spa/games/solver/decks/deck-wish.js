import { useDraft } from "../../../lib/draft.js";
import { say } from "../../../lib/language.js";
import { useTable } from "../../../session/table.js";
import { useEffect } from "../../../vendor/hooks.js";
import { preferDeck } from "./setup-options.js";

/** Takes up the deck that the deck maker has left for this game. A round in play that has no deck gets it at once,
 * and one that has a deck ends first. */
export function useDeckFromMaker() {
  const { session, live } = useTable();
  const [deck, setDeck] = useDraft(`${session.id}/deck-wish`, "");
  const inPlay = session.round?.outcome === null ? session.round : null;
  useEffect(() => {
    if (!deck || inPlay?.deck) return;
    const terms = { label: say("The change of deck") };
    setDeck("");
    preferDeck(deck);
    if (inPlay) live.write("PATCH ~/rounds/{}", { at: [inPlay.number], body: { deck } }, terms);
    else live.write("PATCH ~", { body: { deck } }, terms);
  }, [deck, inPlay?.deck]);
}
