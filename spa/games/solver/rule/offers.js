// The readings of a text that the referee is not sure of. They come from the text and the deck alone.
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useLayoutEffect, useRef } from "../../../vendor/hooks.js";
import { useFits } from "./trial.js";

/** @typedef {import("../../../lib/api.js").Offer} Offer */

/** @param {{offers: readonly Offer[], tried?: Api.Round, onPick: (offer: Offer) => void}} props
 *   With `tried`, each says how many of that round's cards it fits. */
export function Offers({ offers, tried, onPick }) {
  const trials = useFits(tried, offers).data?.items;
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  // They may appear behind the dock. Where there is no room for both, the box that is being typed in stays.
  useLayoutEffect(() => {
    frame.current?.querySelector(".offer")?.scrollIntoView({ block: "nearest" });
    if (document.activeElement instanceof HTMLTextAreaElement)
      document.activeElement.scrollIntoView({ block: "nearest" });
  }, []);
  return html`<div
    ref=${frame}
    class="stack tight offers"
    role="group"
    aria-label=${say("Which do you mean?")}
  >
    <p class="hint">${say("Which do you mean?")}</p>
    ${offers.map((offer, place) => {
      const trial = trials?.[place];
      return html`<button
        key=${offer.reading}
        type="button"
        class="button offer"
        onClick=${() => onPick(offer)}
      >
        <span class="written" dir="auto">${offer.reading}</span>
        ${offer.unread.length > 0 && html`<small>${say("Leaves out: {words}", { words: offer.unread.join(" ") })}</small>`}
        ${trial?.judged ? html`<small>${say("Fits {fits} of {total}.", { fits: trial.fits, total: trial.judged })}</small>` : null}
      </button>`;
    })}
  </div>`;
}
