// Starts Pyodide from the packs that api/tableside/site/packing.py writes. They are gzipped, since a plain file
// server compresses nothing.

const LIBRARY = "/python";

/** @param {string} name */
async function download(name) {
  const response = await fetch(new URL(`../engine/${name}`, location.href));
  if (!response.ok) throw new TypeError(`${name} answered ${response.status}.`);
  return response;
}

/** @param {Error} error */
function notDownloaded(error) {
  return Promise.reject(new DOMException(error.message, "NetworkError"));
}

/** @param {string} name
 * @param {(bytes: number) => void} onBytes
 * @returns {Promise<Map<string, Uint8Array<ArrayBuffer>>>} Its files, by path. */
async function openPack(name, onBytes) {
  const counter = new TransformStream({
    transform(chunk, onward) {
      onBytes(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const unzip = new DecompressionStream("gzip");
  const whole = await download(`${name}.pack`)
    .then(({ body }) => new Response(body?.pipeThrough(counter).pipeThrough(unzip)).arrayBuffer())
    .catch(notDownloaded);
  const bytes = new Uint8Array(whole);
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const listing = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return new Map(listing.map(([path, size]) => [path, bytes.subarray(at, (at += size))]));
}

/** @param {any} files Emscripten's file system.
 * @param {Map<string, Uint8Array>} pack */
function install(files, pack) {
  const folders = new Set([...pack.keys()].map((path) => path.replace(/[^/]*$/, "")));
  for (const folder of folders) files.mkdirTree(`${LIBRARY}/${folder}`);
  for (const [path, content] of pack) files.writeFile(`${LIBRARY}/${path}`, content, { canOwn: true });
}

/** @param {(share: number) => void} onProgress How much of what is being fetched has come, from 0 to 1. */
export async function startPython(onProgress) {
  /** @type {{sizes: Record<string, number>, later: Record<string, string>, info: object}} */
  const { sizes, later, info } = await download("packs.json")
    .then((response) => response.json())
    .catch(notDownloaded);

  /** @param {string[]} names */
  function openPacks(names) {
    const total = names.reduce((sum, name) => sum + sizes[name], 0);
    let come = 0;
    return Promise.all(names.map((name) => openPack(name, (bytes) => onProgress((come += bytes) / total))));
  }

  const [runtime, start] = await openPacks(["runtime", "start"]);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map(
      (name) => import(URL.createObjectURL(new Blob([runtime.get(name) ?? ""], { type: "text/javascript" }))),
    ),
  );
  /** @type {any} */
  const pyodide = await new Promise((resolve, reject) => {
    // Pyodide takes its WebAssembly only from an address, and waits for ever if that cannot be run.
    WebAssembly.instantiateStreaming = (_, imports) => {
      const instance = WebAssembly.instantiate(
        /** @type {BufferSource} */ (runtime.get("pyodide.asm.wasm")),
        imports,
      );
      instance.catch(reject).finally(() => runtime.clear());
      return instance;
    };
    addEventListener("unhandledrejection", ({ reason }) => reject(reason));
    loadPyodide({
      createPyodideModule,
      indexURL: "data:,",
      stdLibURL: "data:,",
      lockFileContents: { info, packages: {} },
      packageBaseUrl: "data:,",
      env: { PYTHONPATH: LIBRARY },
      fsInit: (/** @type {any} */ files) => install(files, start),
    }).then(resolve, reject);
  });

  const installed = new Set();
  /** A library with compiled code cannot be imported twice, so all else that it may import comes with it.
   * @param {string} name
   * @returns {Promise<string[]>} The packs that were added. */
  async function addPack(name) {
    const names = [...new Set([name, "rest"])].filter((each) => !installed.has(each));
    for (const pack of await openPacks(names)) install(pyodide.FS, pack);
    for (const each of names) installed.add(each);
    return names;
  }
  return { pyodide, later, addPack };
}
