// Runs the app, one job at a time. A write is answered only once the browser has stored it.
import { backupOf, partsOf } from "./backup-file.js";
import { DatabaseFile } from "./database-file.js";
import { startPython } from "./python.js";
import { Store } from "./store.js";

const FOLDER = "/data";
const DATABASE = "tableside.db";

/** @typedef {{method: string, path: string, headers: Record<string, string>, body?: ArrayBuffer}} Request */

/** @type {Store} */
let store;
/** @type {Awaited<ReturnType<typeof startPython>>} */
let python;
/** api/tableside/site/engine.py
 * @type {any} */
let engine;
/** @type {DatabaseFile} */
let file;
/** Whether the app is open, and holds nothing that the store refused. */
let inStep = false;

/** Runs work that may import a module which has yet to be fetched, and then repeats it from the stored state.
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T>} */
async function withPacks(work) {
  try {
    return await work();
  } catch (error) {
    if (/** @type {{type?: string}} */ (error).type !== "NotDownloaded") throw error;
    inStep = false;
    for (const pack of await python.addPack(engine.wanted_pack)) engine.pack_arrived(pack);
    return withPacks(work);
  }
}

/** Clears the folder of all but the database, and says whether the app had put a copy there before an upgrade. */
function tidyFolder() {
  const { FS } = python.pyodide;
  /** @type {string[]} */
  const others = FS.readdir(FOLDER).filter(
    (/** @type {string} */ name) => ![".", "..", DATABASE].includes(name),
  );
  for (const name of others) FS.unlink(`${FOLDER}/${name}`);
  return others.some((name) => name.includes("before-upgrade"));
}

async function closeAndReload() {
  inStep = false;
  engine.close();
  tidyFolder();
  await file.load();
}

/** Opening upgrades the data of an older version. That is stored whole, together with a backup of what it was. */
async function openApp() {
  await closeAndReload();
  engine.open();
  const earlier = tidyFolder() && (await (await backupOf(store)).arrayBuffer());
  await file.save(({ other }) => earlier && other.put(earlier, "earlier"));
  inStep = true;
}

const JOBS = {
  /** @param {string} tab */
  async start(tab) {
    store = new Store(tab);
    python = await startPython((progress) => postMessage({ progress }));
    const { pyodide, later } = python;
    pyodide.FS.mkdir(FOLDER);
    file = new DatabaseFile(pyodide.FS, `${FOLDER}/${DATABASE}`, store);
    engine = pyodide.pyimport("tableside.site.engine").Engine(FOLDER, JSON.stringify(later));
    await withPacks(openApp);
  },

  /** @param {Request} request */
  answer: ({ method, path, headers, body }) =>
    withPacks(async () => {
      if (!inStep) await openApp();
      const reply = engine.answer(method, path, JSON.stringify(headers), body && new Uint8Array(body));
      const [status, replyHeaders, bytes] = reply.toJs();
      reply.destroy();
      inStep = false;
      // A read goes on when the store is full, though it may have noted when the phone was last seen.
      await file.save().catch((error) => method === "GET" || Promise.reject(error));
      inStep = true;
      return { status, headers: JSON.parse(replyHeaders), bytes };
    }),

  /** @param {ArrayBuffer} backup */
  restore: (backup) =>
    withPacks(async () => {
      const { database, records } = partsOf(backup);
      await closeAndReload();
      python.pyodide.FS.writeFile("/tmp/backup", database);
      engine.restore("/tmp/backup");
      const earlier = await (await backupOf(store)).arrayBuffer();
      await file.save((stores) => {
        stores.records.clear();
        for (const [key, text] of Object.entries(records)) stores.records.put(text, key);
        stores.other.put(earlier, "earlier");
        stores.other.delete("writer"); // This page's records are stale now, and it loads again.
      });
    }),

  /** For the benchmark. */
  heap: async () => python.pyodide._module.HEAPU8.length,
};

/** @type {Promise<unknown>} */
let lastJob = Promise.resolve();

addEventListener("message", ({ data: { id, job, given } }) => {
  lastJob = lastJob
    .then(() => /** @type {(given: unknown) => unknown} */ (JOBS[/** @type {keyof JOBS} */ (job)])(given))
    .then(
      (result) => postMessage({ id, result }),
      // An exception from Python has its class in `type`.
      (error) => postMessage({ id, failure: { name: error.type ?? error.name, message: error.message } }),
    );
});
