/** On the static site, what answers in place of a server (see alone/start.js). With a server there is none. */
export const engine = /** @type {{tablesideEngine?: import("../alone/engine.js").Engine}} */ (window)
  .tablesideEngine;
