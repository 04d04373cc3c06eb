import { say } from "../lib/language.js";
import { closeOnBack } from "../lib/back-button.js";
import { html } from "../lib/html.js";
import { useId, useLayoutEffect, useRef } from "../vendor/hooks.js";
import { IconButton } from "./icon.js";
import { layers, Notices } from "./notices.js";

/** A panel that slides over the screen. Going back closes it, and never reopens one.
 * @param {{title: string, onClose: () => void, full?: boolean, footer?: Children, children: Children}} props */
export function Sheet({ title, onClose, full, footer, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const heading = useId();
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => closeOnBack(() => close.current()), []);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    layers.set([...layers.value, dialog]);
    return () => {
      element?.close();
      layers.set(layers.value.filter((layer) => layer !== dialog));
    };
  }, []);
  /** @param {MouseEvent} event */
  const closeFromBackdrop = (event) => event.target === dialog.current && onClose();
  return html`<dialog ref=${dialog} class="sheet ${full ? "full" : ""}" aria-labelledby=${heading}
    onCancel=${onClose} onClick=${closeFromBackdrop}>
    <div class="sheet-frame">
      <div class="sheet-head">
        <h2 id=${heading}>${title}</h2>
        <${IconButton} icon="close" label=${say("Close")} onClick=${onClose} />
      </div>
      <div class="sheet-body" tabindex="0">${children}</div>
      <div class="sheet-foot"><${Notices} layer=${dialog} />${footer}</div>
    </div>
  </dialog>`;
}
