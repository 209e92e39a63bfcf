// `node run-python.mjs PYODIDE FOLDER SCRIPT` runs a script in Pyodide, with the folder as /build.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodide, root, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`).href);
const python = await loadPyodide();
python.FS.mkdir("/build");
python.FS.mount(python.FS.filesystems.NODEFS, { root }, "/build");
try {
  python.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
