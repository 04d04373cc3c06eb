// Not a module, and in old syntax, so that a browser that cannot run the page can still say so.
// These two came with Safari 15.4, Firefox 98 and Chrome 93. The page needs nothing newer.
if (!window.HTMLDialogElement || !Object.hasOwn) {
  document.body.removeChild(/** @type {HTMLElement} */ (document.getElementById("app")));
  /** @type {HTMLElement} */ (document.getElementById("too-old")).hidden = false;
}
