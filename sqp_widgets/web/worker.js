/** Runs the workshop's Python. The first message brings it; each one after that is a request, and gets one reply. */
import { startPyodide, unpack } from "./pyodide.js";

/**
 * @param {any} fileSystem
 * @param {Uint8Array} archive As workshop/hosts/browser/runtime.py writes it.
 */
function install(fileSystem, archive) {
  let start = archive.indexOf(10) + 1;
  for (const [name, size] of Object.entries(JSON.parse(new TextDecoder().decode(archive.subarray(0, start))))) {
    fileSystem.mkdirTree(name.slice(0, name.lastIndexOf("/")));
    fileSystem.writeFile(name, archive.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}

/** @param {Record<string, string>} parts */
async function start(parts) {
  const packages = unpack(parts.packages);
  const python = await startPyodide(parts, async (files) => install(files, await packages));
  postMessage({ started: true });
  return python.runPython("from workshop.hosts.browser.session import TabSession; TabSession().answer");
}

/** @type {Promise<(request: string) => string> | undefined} */
let session;

addEventListener("message", async ({ data }) => {
  try {
    if (session) postMessage({ reply: (await session)(data) });
    else {
      session = start(data);
      await session;
    }
  } catch (error) {
    postMessage({ error: String(error) });
  }
});
