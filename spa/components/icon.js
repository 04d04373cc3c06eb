import { html } from "../lib/html.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M4.5 12.5l5 5 10-11",
  plus: "M12 5v14M5 12h14",
  minus: "M6 12h12",
  menu: "M4 7h16M4 12h16M4 17h16",
  help: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19zM9.3 9.5a2.7 2.7 0 114.2 2.2c-.9.6-1.5 1.1-1.5 2.1M12 17v.1",
  undo: "M8 4L3.5 8.5 8 13M4 8.5h10a5.75 5.75 0 010 11.5H9",
  redo: "M16 4l4.5 4.5L16 13M20 8.5H10A5.75 5.75 0 0010 20h5",
  lock: "M5 11h14v10H5zM8 11V7.5a4 4 0 018 0V11",
  eye: "M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12zM12 9a3 3 0 100 6 3 3 0 000-6z",
  pen: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  people:
    "M9 4.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2.5 20a6.5 5.5 0 0113 0M16 5a3.4 3.4 0 010 6.3M18 15c2.2.7 3.5 2.5 3.5 5",
  code: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2zM20 14v.1M14 20v.1",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3.5 2",
  cards: "M9 3h11v15H9zM5.5 6.5H4V21h11",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  envelope: "M3 5h18v14H3zM3 6l9 7 9-7",
  file: "M12 3v12M7 10l5 5 5-5M4 20h16",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  bulb: "M9 17v-2a6.5 6.5 0 116 0v2zM10 21h4",
  tag: "M3 3h8l10 10-8 8L3 11zM7.5 7.5v.1",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L21 21",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z",
  warning: "M12 3l10 18H2zM12 10v5M12 18v.1",
  offline: "M2 9a15 15 0 0120 0M5.5 13a10 10 0 0113 0M9 16.5a5 5 0 016 0M12 20v.1M4 3l16 18",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {{name: IconName}} props */
export function Icon({ name }) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}

/** @param {{icon: IconName, label: string, onClick: () => void, disabled?: boolean}} props */
export function IconButton({ icon, label, onClick, disabled }) {
  return html`<button type="button" class="icon-button" aria-label=${label} title=${label} aria-disabled=${disabled}
    onClick=${disabled ? undefined : onClick}><${Icon} name=${icon} /></button>`;
}
