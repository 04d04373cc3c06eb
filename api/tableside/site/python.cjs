// node python.cjs FOLDER CODE runs Python code under the Pyodide in FOLDER. It sees that folder as /work.
const { join, resolve } = require("node:path");

const [folder, code] = [resolve(process.argv[2]), process.argv[3]];
// Bytecode with no column numbers is a tenth smaller.
const env = { PYTHONPATH: "/work/packages", PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
require(join(folder, "pyodide", "pyodide.js"))
  .loadPyodide({ env })
  .then((pyodide) => {
    pyodide.mountNodeFS("/work", folder);
    pyodide.runPython("import importlib; importlib.invalidate_caches()");
    pyodide.runPython(code);
  })
  .catch((error) => {
    console.error(error.message);
    process.exit(1);
  });
