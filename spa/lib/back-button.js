// Back closes the top sheet. While a sheet is open, the history has one extra entry at the same address for Back to
// use up. Closing a sheet leaves that entry, since taking it off would race with a link that the sheet has followed.

/** @type {(() => void)[]} */
const closers = [];
let here = place();

function place() {
  return { address: location.href, extra: history.state === "sheet" };
}

function addEntry() {
  if (history.state !== "sheet") history.pushState("sheet", "");
  here = place();
}

addEventListener("popstate", () => {
  const left = here;
  here = place();
  if (!left.extra || here.extra || left.address !== here.address) return;
  const close = closers.at(-1);
  if (!close) return history.back();
  if (closers.length > 1) addEntry();
  close();
});

/** @param {() => void} close
 * @returns {() => void} Gives Back its old meaning again. */
export function closeOnBack(close) {
  closers.push(close);
  addEntry();
  return () => void closers.splice(closers.indexOf(close), 1);
}
