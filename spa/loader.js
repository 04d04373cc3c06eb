// Runs the modules that the server has joined into scripts (see resources/bundles.py). It heads the first script.
{
  /** @typedef {(run: (name: string) => object, load: (name: string) => Promise<object>) => object} Definition */

  const folder = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  /** @type {Map<string, Definition>} */
  const defined = new Map();
  /** Each module's exports.
   * @type {Map<string, object>} */
  const done = new Map();
  /** @type {string[]} */
  const running = [];
  /** @type {Map<string, Promise<unknown>>} */
  const fetching = new Map();

  /** @param {string} name */
  function run(name) {
    const definition = defined.get(name);
    if (!definition)
      throw new Error(`${running.at(-1) ?? "The page"} imports ${name}, which does not exist.`);
    if (running.includes(name)) throw new Error(`Circular imports: ${[...running, name].join(" → ")}`);
    running.push(name);
    try {
      if (!done.has(name)) done.set(name, definition(run, load));
      return /** @type {object} */ (done.get(name));
    } finally {
      running.pop();
    }
  }

  /** Unlike the browser's own import, it can be tried again after a failure.
   * @param {string} name */
  function fetchScript(name) {
    const script = Object.assign(document.createElement("script"), { src: new URL(name, folder) });
    return new Promise((resolve, reject) => {
      script.onload = resolve;
      script.onerror = () => reject(new DOMException(`${name} did not load.`, "NetworkError"));
      document.head.append(script);
    }).finally(() => fetching.delete(name));
  }

  /** A module that has come at all has come with everything that it imports.
   * @param {string} name */
  async function load(name) {
    if (!defined.has(name) && !fetching.has(name)) fetching.set(name, fetchScript(name));
    await (!defined.has(name) && fetching.get(name));
    return run(name);
  }

  Object.assign(window, { defineModule: defined.set.bind(defined) });
  queueMicrotask(() => run("main.js")); // Once the rest of this script has defined it.
}
